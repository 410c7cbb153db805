import type { Template } from "@/lib/whitebox/template";

/** The ground truth of a study, at 500 dpi. Synthetic prints are made when they are asked for. */
export interface Prints {
  name: string;
  synthetic: boolean;
  fingers: number;
  /** At least one. The same every time. */
  impressionsOf(finger: number): Template[];
}

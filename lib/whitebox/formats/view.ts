import type { Template } from "@/lib/whitebox/template";

/** One of the templates in a file. */
export interface View {
  /** The standards' code for the finger: 0 unknown, 1 to 5 the right hand from the thumb, 6 to 10 the left. */
  position: number;
  template: Template;
}

/** An angle as a whole number of steps, of which a turn has `steps`. */
export function toSteps(radians: number, steps: number): number {
  return ((Math.round((radians / (2 * Math.PI)) * steps) % steps) + steps) % steps;
}

export function fromSteps(count: number, steps: number): number {
  return ((((count % steps) + steps) % steps) / steps) * 2 * Math.PI;
}

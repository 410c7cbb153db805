import type { Template } from "@/lib/whitebox/template";

/** Comparisons to be made. A template that takes part in several is listed, written and prepared once. */
export interface Batch {
  templates: Template[];
  /** Places in `templates`: the reference, then the probe. */
  pairs: [number, number][];
  /** What an error calls each template. */
  names?: string[];
}

/** What results say of a matcher. It holds no command, which is the server's own business. */
export interface MatcherLabel {
  id: string;
  name: string;
  /** What a reader must know of it, such as that it keeps only so many minutiae. */
  notes: string[];
}

export interface Matcher {
  /** A finite score for each pair, higher for more alike, or else an InputError that names the cause. */
  score(batch: Batch, signal?: AbortSignal): Promise<Float64Array>;
}

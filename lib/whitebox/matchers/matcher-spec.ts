import type { TemplateFormat } from "@/lib/whitebox/template";
import type { MatcherLabel } from "./matcher";

export interface MatcherCommand {
  /** It decides how the pairs reach the program. */
  preset: "bozorth3" | "sourceafis" | null;
  program: string;
  args: string[];
  /** Where it runs: the folder of the file that names it. */
  folder: string;
  environment: Record<string, string>;
  format: TemplateFormat;
  distance: boolean;
  /** "none" says that −1 is a real score. */
  failureScore?: "none";
  timeLimitSeconds: number;
}

/** Plain JSON, so that it crosses to a thread or a child process. Only its label may be stored or shown. */
export interface MatcherSpec {
  label: MatcherLabel;
  /** Null for the built-in matcher. */
  command: MatcherCommand | null;
}

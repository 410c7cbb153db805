import type { TimeSpread } from "@/lib/protocol/counting/time-spread";
import type { Curves, JudgedRate, Rate } from "@/lib/stats/types";

/** What an evaluation and an analysis have in common. Without a threshold there are no rates. */
export interface ChartData extends Curves {
  far?: JudgedRate;
  frr?: JudgedRate;
  fmr?: Rate;
  fnmr?: Rate;
  timeSpread?: TimeSpread;
}

/** Why there are no curves, as the end of a sentence. */
export function missingScores({ mated, nonMated }: Curves): string {
  if (mated > 0 && nonMated > 0) return "the comparisons give decisions and no scores";
  return `there are no ${mated + nonMated === 0 ? "" : mated === 0 ? "mated " : "non-mated "}scores`;
}

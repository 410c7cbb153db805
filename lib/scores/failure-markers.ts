import { EXTREME_SCORE } from "@/lib/formats/comparison";
import { askAbout, InputError } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { parseScore } from "@/lib/formats/score-cell";
import type { Source } from "@/lib/formats/source";
import { signOf } from "@/lib/stats/curves";
import type { ScoreDirection } from "@/lib/stats/types";

const clamp = (score: number): number => Math.max(-EXTREME_SCORE, Math.min(EXTREME_SCORE, score));

/** Turns the scores that the user named as failures into NaN, and asks about any other that looks like one. */
export class FailureMarkers {
  private readonly answers: string[];
  private readonly markers: number[];
  private minusOnes = 0;
  private otherNegatives = 0;
  private readonly extremes = { high: 0, low: 0 };

  constructor(failureScore = "") {
    this.answers = failureScore.split(" ").filter(Boolean);
    this.markers = this.answers.map((answer) => {
      // "none" reads as NaN, which no score equals.
      const marker = parseScore(answer, "point");
      if (marker === null) throw new InputError(`A failure score is a number or "none", and "${answer}" is neither.`);
      return clamp(marker);
    });
  }

  read(raw: number): number {
    if (raw >= 0 && raw < EXTREME_SCORE && this.markers.length === 0) return raw;
    const score = clamp(raw);
    if (this.markers.includes(score)) return NaN;
    if (score === EXTREME_SCORE) this.extremes.high++;
    else if (score === -EXTREME_SCORE) this.extremes.low++;
    else if (score === -1) this.minusOnes++;
    else if (score < 0) this.otherNegatives++;
    return score;
  }

  askIfInDoubt(source: Source, direction: ScoreDirection): void {
    if (this.answers.some((answer) => answer.toLowerCase() === "none")) return;
    const ask = (marker: string, cause: string): Error =>
      askAbout(source, `${cause} Do they mark comparisons that failed?`, "failureScore", {
        [[...this.answers, marker].join(" ")]: "Yes, those comparisons failed",
        [[...this.answers, "none"].join(" ")]: "No, they are real scores",
      });
    const [marker, accepted] = signOf(direction) > 0 ? ["inf", this.extremes.high] : ["-inf", this.extremes.low];
    if (accepted > 0) {
      throw ask(marker, `infinity or 3.4e38 stands on the accepting side in ${plural(accepted, "row")}.`);
    }
    if (this.minusOnes > 0 && this.otherNegatives === 0) {
      throw ask("-1", `the score is exactly -1 in ${plural(this.minusOnes, "row")}, and 0 or more in all others.`);
    }
  }
}

import type { PairRow } from "@/lib/stats/pairs";

/** Counts one probe side's trials and errors by reference side, in time that grows with the trials and not the crew. */
export class PairCounter {
  private readonly trials: Int32Array;
  private readonly errors: Int32Array;
  private readonly met: Int32Array;
  private count = 0;

  constructor(sides: number) {
    this.trials = new Int32Array(sides);
    this.errors = new Int32Array(sides);
    this.met = new Int32Array(sides);
  }

  addTrial(other: number): void {
    if (this.trials[other]!++ === 0) this.met[this.count++] = other;
  }

  addError(other: number): void {
    this.errors[other]!++;
  }

  /** The counts so far. The counter then starts again. */
  take(): PairRow {
    const { trials, errors, met, count } = this;
    const row = { others: met.slice(0, count), trials: new Int32Array(count), errors: new Int32Array(count) };
    // Where most sides were met, a walk over all of them is quicker than a sort.
    if (count * 16 < trials.length) row.others.sort();
    else for (let other = 0, at = 0; at < count; other++) if (trials[other]) row.others[at++] = other;
    for (let at = 0; at < count; at++) {
      const other = row.others[at]!;
      row.trials[at] = trials[other]!;
      row.errors[at] = errors[other]!;
      trials[other] = errors[other] = 0;
    }
    this.count = 0;
    return row;
  }
}

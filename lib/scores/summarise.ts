import type { Progress } from "@/lib/formats/source";
import type { NonMatedCounts } from "@/lib/stats/far";
import type { MatedCounts } from "@/lib/stats/frr";
import { rateOf, sum } from "@/lib/stats/rate";
import type { CountBy, Rate } from "@/lib/stats/types";
import { Repeats } from "./repeats";
import { type ProbeRows, rowsByProbe } from "./rows-by-probe";
import { hasIdentity, type ScoreIndex } from "./score-index";
import { type CommonReason, type DecisionRule, isFailed, type Selection, turn, type Turned } from "./selection";
import { type Tallied, TransactionTally } from "./transaction-tally";

export const RowClass = { nonMated: 0, mated: 1, leftOut: 2 } as const;

export interface Summary<Reason extends string> {
  fmr: Rate;
  fnmr: Rate;
  nonMated: NonMatedCounts;
  mated: MatedCounts[];
  transactions: Tallied[];
  /** For each reason, the rows left out by probe code. */
  leftOut: Record<Reason | CommonReason, Map<number, number>>;
  /** Non-mated rows that were left out although they match. */
  leftOutMatches: { probe: number; reference: number; reason: Reason | CommonReason }[];
  /** For each probe, its non-mated scores that count, and its turned mated score (NaN for none), counted or not. */
  nonMatedScores: Int32Array;
  matedScore: Float64Array;
  /** A `RowClass` for each row, by its position in the tables. */
  classOfRow: Uint8Array;
  /** The lowest and highest turned score that counts. */
  range: Float64Array;
}

/** One pass over the rows, which gives every count that rates and bounds need. Refuses conflicting rows. */
export function summarise<Reason extends string>(
  index: ScoreIndex,
  selection: Selection<Reason>,
  rule: DecisionRule & { countBy: CountBy },
  onProgress?: Progress,
): Summary<Reason> {
  const pass = new Pass(index, selection, turn(index, rule), rule.countBy);
  for (const rows of rowsByProbe(index)) {
    pass.take(rows);
    if (rows.probe % 256 === 0) onProgress?.(rows.probe / index.probes.length);
  }
  return pass.finish();
}

export function rowsLeftOut(byProbe: Map<number, number>): number {
  return sum(byProbe.values());
}

const DUPLICATE = 0;
const COUNTS = 255;

class Pass<Reason extends string> {
  private readonly reasons: (Reason | CommonReason)[];
  private readonly leftOut: Map<number, number>[];
  private readonly reasonOfReference: Uint8Array;
  private readonly personOf: Int32Array;
  private readonly classOfRow: Uint8Array;
  private readonly range = Float64Array.of(Infinity, -Infinity);
  private readonly leftOutMatches: Summary<Reason>["leftOutMatches"] = [];
  private readonly nonMatedScores: Int32Array;
  private readonly matedScore: Float64Array;
  private readonly repeats: Repeats;
  private readonly tally: TransactionTally;
  private readonly counts = { nonMated: 0, falseMatches: 0, mated: 0, falseNonMatches: 0 };

  constructor(
    private readonly index: ScoreIndex,
    private readonly selection: Selection<Reason>,
    private readonly turned: Turned,
    countBy: CountBy,
  ) {
    this.reasons = ["duplicate", ...selection.reasons, "same-person", "failed"];
    this.leftOut = this.reasons.map(() => new Map());
    this.reasonOfReference = Uint8Array.from(index.instances, (instance) => this.rank(selection.reference(instance)));
    this.personOf = Int32Array.from(index.instances, ({ person }) => person);
    this.classOfRow = new Uint8Array(index.rows);
    this.nonMatedScores = new Int32Array(index.probes.length);
    this.matedScore = new Float64Array(index.probes.length).fill(NaN);
    this.repeats = new Repeats(index);
    this.tally = new TransactionTally(index, countBy);
  }

  take(rows: ProbeRows): void {
    const { reasonOfReference, personOf, classOfRow, range, repeats, tally, counts } = this;
    const { sign, threshold } = this.turned;
    const { scores, words } = rows;
    const probe = this.index.probes[rows.probe]!;
    const person = personOf[probe.instanceCode]!;
    const canRepeat = hasIdentity(probe);
    const probeReason = this.rank(this.selection.probe(probe));
    const matedReason = this.rank(this.selection.mated(probe));
    const [samePerson, failed] = [this.rank("same-person"), this.rank("failed")];
    const always = this.selection.always?.(probe) ?? false;
    const nonMatedBefore = counts.nonMated;
    tally.begin(probe);

    for (let row = rows.from; row < rows.to; row++) {
      const reference = words[4 * row + 2]!;
      const other = personOf[reference]!;
      const score = sign * scores[2 * row]!;
      const isMated = reference === probe.instanceCode;
      let reason = always ? COUNTS : Math.min(probeReason, reasonOfReference[reference]!);
      if (canRepeat && repeats.isRepeat(rows, row, reference)) reason = DUPLICATE;
      else if (other === person && reason === COUNTS) reason = isMated ? matedReason : samePerson;

      const hasScore = !isFailed(score);
      const match = hasScore && score >= threshold;
      if (isMated && hasScore) this.matedScore[rows.probe] = score;
      // A failed mated comparison is no trial of FNMR, but its transaction is one of FRR.
      if (isMated && reason === COUNTS) tally.addMated(reference, person, match);
      if (reason !== COUNTS || !hasScore) {
        const byProbe = this.leftOut[Math.min(reason, failed)]!;
        byProbe.set(rows.probe, (byProbe.get(rows.probe) ?? 0) + 1);
        classOfRow[words[4 * row + 3]!] = RowClass.leftOut;
        if (match && reason === samePerson) tally.addOwnMatch(reference);
        if (match && other !== person)
          this.leftOutMatches.push({ probe: rows.probe, reference, reason: this.reasons[reason]! });
        continue;
      }
      if (score < range[0]!) range[0] = score;
      if (score > range[1]!) range[1] = score;
      if (isMated) {
        classOfRow[words[4 * row + 3]!] = RowClass.mated;
        counts.mated++;
        if (!match) counts.falseNonMatches++;
      } else {
        tally.addNonMated(reference, other, match);
        counts.nonMated++;
        if (match) counts.falseMatches++;
      }
    }
    this.nonMatedScores[rows.probe] = counts.nonMated - nonMatedBefore;
  }

  finish(): Summary<Reason> {
    const { counts, leftOutMatches, nonMatedScores, matedScore, classOfRow, range } = this;
    this.repeats.throwIfConflicting();
    return {
      fmr: rateOf(counts.falseMatches, counts.nonMated),
      fnmr: rateOf(counts.falseNonMatches, counts.mated),
      ...this.tally.finish(),
      leftOut: Object.fromEntries(
        this.reasons.map((reason, at) => [reason, this.leftOut[at]]),
      ) as Summary<Reason>["leftOut"],
      leftOutMatches,
      nonMatedScores,
      matedScore,
      classOfRow,
      range,
    };
  }

  private rank(reason: Reason | CommonReason | undefined): number {
    return reason === undefined ? COUNTS : this.reasons.indexOf(reason);
  }
}

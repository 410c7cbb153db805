import { type Probe, probeKey, type Reference, referenceKey } from "@/lib/formats/comparison";
import { csvLine } from "@/lib/formats/csv-writer";
import { InputError } from "@/lib/formats/input-error";
import { PROBE_COLUMNS, probeCells, REFERENCE_COLUMNS, referenceCells } from "@/lib/scores/side-columns";
import type { ScoreTable } from "@/lib/scores/table";
import type { Campaign } from "./campaign";
import { comparisonsToRun } from "./counting/completeness";
import { probeOfAttempt } from "./counting/link-scores";
import { reviewLog } from "./counting/review-log";
import { reviewScores } from "./counting/review-scores";

const PIECE_LENGTH = 1 << 20;

function cached<Item extends object>(write: (item: Item) => string): (item: Item) => string {
  const texts = new WeakMap<Item, string>();
  return (item) => texts.get(item) ?? texts.set(item, write(item)).get(item)!;
}

/**
 * The comparisons that the campaign needs and `tables` lack, as the text of a score file whose scores are blank.
 * A harness that fills them in has written a file that can be imported.
 */
export function* harnessList(campaign: Campaign, tables: ScoreTable[]): Iterable<string> {
  const log = reviewLog(campaign);
  if (log.rows === 0 && tables.length === 0)
    throw new InputError("The comparisons to run follow from the device log, and there is none yet.");
  const [ofProbe, ofReference] = [new Map<string, string>(), new Map<string, string>()];
  for (const { kind, leftOut, accepted, withinLimit } of log.transactions) {
    if (leftOut) continue;
    for (const attempt of withinLimit) {
      if (kind !== "enrol") ofProbe.set(probeKey(probeOfAttempt(attempt)), attempt.sampleId);
      else if (accepted && attempt.outcome === "accept") ofReference.set(referenceKey(attempt), attempt.sampleId);
    }
  }
  const probeText = cached((probe: Probe) =>
    csvLine(probeCells({ ...probe, sampleId: ofProbe.get(probeKey(probe)) ?? probe.sampleId })),
  );
  const referenceText = cached((reference: Reference) =>
    csvLine([...referenceCells(reference), ofReference.get(referenceKey(reference)) ?? ""]),
  );

  let text = `${csvLine([...REFERENCE_COLUMNS, "reference_sample_id", ...PROBE_COLUMNS, "score"])}\n`;
  for (const { probe, reference, missing } of comparisonsToRun(reviewScores(campaign, log, tables), campaign.plan)) {
    text += `${referenceText(reference)},${probeText(probe)},\n`.repeat(missing);
    if (text.length < PIECE_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}

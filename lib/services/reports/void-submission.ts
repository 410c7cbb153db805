import type { Database } from "@/db/types";
import { appendAudit, lockChain } from "@/lib/platform/audit";
import { type Draft, LAB_PART, loadDraft, RESULTS_PART, SOFTWARE_PART } from "./load-draft";
import { decide, type IssuedReport, loadLastSubmission, type Submission } from "./records";

/** The parts that differ from what was submitted. The results follow the others, so they are named only alone. */
function changedParts({ parts }: Submission, digests: Submission["parts"], ignored: string[] = []): string[] {
  const changed = Object.keys(digests).filter((part) => digests[part] !== parts[part] && !ignored.includes(part));
  return changed.length > 1 ? changed.filter((part) => part !== RESULTS_PART) : changed;
}

/** A lab that moves house or upgrades has nothing to correct, unless the results differ. */
export function changedSinceIssue(issued: Submission, draft: Draft): string[] {
  return changedParts(issued, draft.digests(), [LAB_PART, SOFTWARE_PART]);
}

export interface Comparison {
  /** "revision 1" or "submission 2". */
  since: string;
  changed: string[];
}

/** Where a certifier should look first: how the last submission differs from those that were read before it. */
export function compareWithEarlier(rounds: Submission[], inForce?: IssuedReport): Comparison[] {
  const last = rounds.at(-1);
  if (last?.state !== "in-review") return [];
  const issued = rounds.find(({ id }) => id === inForce?.submissionId);
  const returned = rounds.findLast(({ state, round }) => state === "returned" && round > (issued?.round ?? 0));
  return [
    ...(issued ? [{ since: `revision ${inForce!.revision}`, changed: changedParts(issued, last.parts) }] : []),
    ...(returned
      ? [{ since: `submission ${returned.round} was returned`, changed: changedParts(returned, last.parts) }]
      : []),
  ];
}

export function whyVoid(submission: Submission, draft: Draft): string | null {
  const changed = changedParts(submission, draft.digests());
  if (changed.length > 0) return `Changed since submission: ${changed.join(", ")}.`;
  const edited =
    submission.inputsRevision !== draft.inputs.revision || submission.narrativeVersion !== draft.narrativeVersion;
  return edited ? "The campaign was edited after submission." : null;
}

/** Records that the submission in review is void, if it is. No write has to know of reviews: whoever looks next finds out. */
export async function voidIfChanged(db: Database, campaignId: string): Promise<void> {
  if ((await loadLastSubmission(db, campaignId))?.state !== "in-review") return;
  await db.transaction(async (tx) => {
    await lockChain(tx, campaignId);
    const submission = await loadLastSubmission(tx, campaignId);
    if (submission?.state !== "in-review") return;
    const reason = whyVoid(submission, await loadDraft(tx, campaignId));
    if (reason)
      await appendAudit(tx, campaignId, null, "void-submission", await decide(tx, submission, "voided", null, reason));
  });
}

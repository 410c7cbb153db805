import { stat } from "node:fs/promises";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { mapValues } from "es-toolkit";
import { issuedReports, submissions } from "@/db/schema/reports";
import type { Database } from "@/db/types";
import { InputError } from "@/lib/formats/input-error";
import { appendAudit } from "@/lib/platform/audit";
import { sealFile, storeFiles, withScratchFolder } from "@/lib/platform/file-store";
import { enqueue, type JobKind } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { privateSigningKey, publicSigningKey } from "@/lib/platform/signing-key";
import type { Issue } from "@/lib/protocol/particulars";
import { runTask } from "@/lib/services/run-task";
import { submissionRecord } from "./records";
import { ISSUED_FILES } from "./schemas";
import { readSnapshot } from "./snapshot";

/** All that approval settled, so that every attempt issues the same report. */
export interface Approval {
  submissionId: string;
  /** Of the snapshot. */
  sha256: string;
  issue: Issue;
  date: string;
}

/** The rest of the bar is for hashing and syncing the bundle. */
const WRITING_SHARE = 0.9;

/** It reads none of the campaign's records, which may change while it runs. */
export const issueJob: JobKind<Approval> = {
  name: "issue-report",
  async run({ campaignId, actor, payload: { submissionId, sha256, issue, date }, signal, onProgress, commit }) {
    if ((await publicSigningKey()).fingerprint !== issue.keyFingerprint)
      throw new InputError("The lab's signing key has changed since approval. Restore it, or submit the report again.");
    const snapshot = await readSnapshot(sha256);
    const approved = { ...snapshot, report: { ...snapshot.report, issue, date } };

    await withScratchFolder(async (folder) => {
      await runTask(
        "writeIssuedFiles",
        { ...approved, privateKey: await privateSigningKey(), folder },
        { signal, onProgress: (fraction) => onProgress(fraction * WRITING_SHARE) },
      );
      const sealed = await Promise.all(
        ISSUED_FILES.map(async (name) => {
          const path = join(folder, name);
          return { name, size: (await stat(path)).size, ...(await sealFile(path)) };
        }),
      );
      const files = Object.fromEntries(sealed.map(({ name, sha256, size }) => [name, { sha256, size }]));

      await commit(async (tx) => {
        const { number, revision } = issue;
        await tx.insert(issuedReports).values({ campaignId, revision, submissionId, issue, date, files });
        const [submission] = await tx
          .update(submissions)
          .set({ state: "issued" })
          .where(eq(submissions.id, submissionId))
          .returning();
        await appendAudit(tx, campaignId, actor, "issue-report", {
          record: submissionRecord(submission!),
          after: { state: "issued", number, revision, date, sha256: mapValues(files, (file) => file.sha256) },
        });
        await storeFiles(...sealed);
        return null;
      });
    });
  },
};

export async function startIssue(tx: Database, campaignId: string, actor: Actor, payload: Approval): Promise<string> {
  const jobId = await enqueue(tx, issueJob, { campaignId, actor, payload });
  await tx.update(submissions).set({ jobId }).where(eq(submissions.id, payload.submissionId));
  return jobId;
}

import type { Database } from "@/db/types";
import { InputError, isInputError } from "@/lib/formats/input-error";
import { ServiceError } from "@/lib/platform/errors";
import { loadCrewIdentities, loadNameFinder } from "@/lib/services/names/load-names";
import { redactNames } from "@/lib/services/names/redact-names";
import { runTask } from "@/lib/services/run-task";
import type { EvidenceFiles } from "./find-named-cell.task";
import type { TableFile } from "./score-tables";

async function namedCell(
  db: Database,
  campaignId: string,
  { logFiles, scoreFiles }: EvidenceFiles,
): Promise<string | null> {
  const people = await loadCrewIdentities(db, campaignId);
  return people.length > 0 ? runTask("findNamedCell", { people, logFiles, scoreFiles }) : null;
}

/** Ids join the files and travel with every export, so a name in one can be neither masked nor erased. */
export async function refuseNamedFile(
  db: Database,
  campaignId: string,
  kind: "log" | "scores" | "vendor",
  file: TableFile,
): Promise<void> {
  const place = await namedCell(db, campaignId, {
    logFiles: kind === "log" ? [file] : [],
    scoreFiles: kind === "log" ? [] : [file],
  });
  if (place) throw new InputError(`${place}. Put their code in its place, or map that column to nothing.`);
}

/** A file may have been imported before the crew's names were known. */
export async function refuseNamedEvidence(
  db: Database,
  campaignId: string,
  { logFiles, scoreFiles, vendorFiles }: EvidenceFiles & { vendorFiles: TableFile[] },
): Promise<void> {
  const place = await namedCell(db, campaignId, { logFiles, scoreFiles: [...scoreFiles, ...vendorFiles] });
  if (place) throw new ServiceError("conflict", `${place}. Withdraw it, and import it with codes.`);
}

/** A refusal quotes its file, and is stored with the job. A question's choices stay, since they are its answers. */
export async function withoutCrewNames(db: Database, campaignId: string, error: unknown): Promise<unknown> {
  if (!isInputError(error)) return error;
  const { question, ...quoting } = error.refusal;
  const { redacted } = redactNames(quoting, await loadNameFinder(db, campaignId));
  return new InputError(redacted.message, { ...redacted, question });
}

import { closeSync, openSync, truncateSync, writeFileSync } from "node:fs";
import { omit } from "es-toolkit";
import type { Reference } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { InputError } from "@/lib/formats/input-error";
import { ROW_BYTES } from "@/lib/scores/table";
import { appendContents } from "@/lib/scores/table-file";
import type { ImportKindName } from "./kinds";
import { withScoreTables } from "./score-tables";
import { readStoredLog } from "./stored-log";

type Recode = (code: string) => string;

function recodeLog(path: string, recode: Recode): string[] {
  const attempts = readStoredLog(path);
  for (const row of attempts) [row.subject, row.referenceSubject] = [recode(row.subject), recode(row.referenceSubject)];
  writeFileSync(path, JSON.stringify(attempts));
  return attempts.map(({ subject }) => subject);
}

/** Two codes that each have a reference are two people. As one, a false match between them would count as mated. */
function refuseMerging(references: Reference[], recode: Recode): void {
  const codes = new Set(references.map(({ subject }) => subject));
  for (const [match, [one, other]] of groupInto([...codes], recode))
    if (other !== undefined)
      throw new InputError(`The file has references for ${one} and for ${other}, so they cannot both be ${match}.`);
}

/** The rows hold only positions in the lists that follow them, so the lists alone are written again. */
function recodeScores(path: string, recode: Recode): string[] {
  const contents = withScoreTables([{ path, name: "" }], ([table]) => omit(table!, ["name", "blocks", "close"]));
  refuseMerging(contents.references, recode);
  const sides = [...contents.probes, ...contents.references];
  for (const side of sides) side.subject = recode(side.subject);
  truncateSync(path, contents.rows * ROW_BYTES);
  const end = openSync(path, "a");
  appendContents(end, contents);
  closeSync(end);
  return sides.map(({ subject }) => subject);
}

/** Puts the roster's codes in place of the file's in what was read. Gives the number of people that it then has. */
export function applyMatches(request: {
  kind: ImportKindName;
  tablePath: string;
  matches: Record<string, string>;
}): number {
  const matches = new Map(Object.entries(request.matches));
  const recodeFile = request.kind === "log" ? recodeLog : recodeScores;
  return new Set(recodeFile(request.tablePath, (code) => matches.get(code) ?? code).filter(Boolean)).size;
}

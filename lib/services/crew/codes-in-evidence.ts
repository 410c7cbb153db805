import { and, eq, isNull } from "drizzle-orm";
import { memoize } from "es-toolkit";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import type { LogRow } from "@/lib/formats/attempt";
import { ServiceError } from "@/lib/platform/errors";
import { storedPath } from "@/lib/platform/file-store";
import { derived } from "@/lib/platform/remember";
import { nextCodes } from "@/lib/protocol/next-code";
import { pilotEndOf } from "@/lib/protocol/pilot";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { loadLog } from "@/lib/services/dossiers/load-own-campaign";
import type { Dossier, RosterEntry } from "@/lib/services/dossiers/read-dossiers";
import { loadCommonRecords } from "@/lib/services/evaluations/load-records";
import { withScoreTables } from "@/lib/services/imports/score-tables";

export interface CodesInEvidence {
  /** By any row, practice and the pilot included. */
  named: Set<string>;
  /** Those who belong to the crew unless they withdrew. */
  tested: Set<string>;
}

/** A code, and the time of a row that has it. Practice, or a mere mention, has no time that counts. */
type Sighting = [code: string, time: number];
const sighting = (code: string, kind: string, time: number): Sighting => [code, kind === "practice" ? -Infinity : time];
const lastOfEach = (sightings: Sighting[]): Sighting[] => [
  ...new Map(sightings.sort((a, b) => (a[1] > b[1] ? 1 : -1))),
];

const sightingsInLog = derived((log: LogRow[]): Sighting[] =>
  lastOfEach(
    log.flatMap(({ subject, referenceSubject, kind, time }): Sighting[] => [
      sighting(subject, kind, time),
      [referenceSubject, -Infinity],
    ]),
  ).filter(([code]) => code !== ""),
);

const sightingsIn = derived(({ subject, records: { sessions, entries, rowDecisions } }: Dossier): Sighting[] =>
  lastOfEach([
    ...sessions.flatMap(({ start, kind, steps }) =>
      [{ kind }, ...steps].flatMap((step) => (step.kind ? [sighting(subject, step.kind, Date.parse(start))] : [])),
    ),
    ...entries.map(({ kind, at }) => sighting(subject, kind, Date.parse(at))),
    ...rowDecisions.map((): Sighting => [subject, -Infinity]),
  ]),
);

// A stored file never changes, so each is read once.
const codesInScores = memoize((path: string): string[] =>
  withScoreTables([{ path, name: "a score file" }], ([table]) =>
    table!.identified ? [...new Set([...table!.references, ...table!.probes].map(({ subject }) => subject))] : [],
  ),
);

/** Asks the files themselves, because the stored evaluation lags behind every edit and import. */
export async function codesInEvidence(db: Database, campaignId: string): Promise<CodesInEvidence> {
  const pilotEnd = pilotEndOf(await loadCommonRecords(db, campaignId));
  const dossiers = await loadDossiers(db, campaignId);
  const logged = sightingsInLog(await loadLog(db, campaignId)).concat(dossiers.flatMap(sightingsIn));
  const observed = dossiers.filter(({ records }) => records.observations.length > 0);
  const { kind, pilot, withdrawnAt, tableSha256 } = imports;
  const files = await db
    .select({ tableSha256 })
    .from(imports)
    .where(and(eq(imports.campaignId, campaignId), eq(kind, "scores"), eq(pilot, false), isNull(withdrawnAt)));
  const scored = files.flatMap((file) => codesInScores(storedPath(file.tableSha256)));
  return {
    named: new Set([...logged.map(([code]) => code), ...scored, ...observed.map(({ subject }) => subject)]),
    tested: new Set(
      logged.length > 0 ? logged.flatMap(([code, time]) => (time > -Infinity && time >= pilotEnd ? code : [])) : scored,
    ),
  };
}

/** Otherwise taking a poor performer off the roster would take their errors out of the results. */
export async function refuseIfInEvidence(
  db: Database,
  campaignId: string,
  subject: string,
  verb: string,
): Promise<void> {
  if (!(await codesInEvidence(db, campaignId)).named.has(subject)) return;
  throw new ServiceError(
    "conflict",
    `${subject} cannot be ${verb}, because the log or the scores name this code. Record a drop-out or a withdrawal of consent instead.`,
  );
}

/** A code that only the evidence has is someone's too, so it is not given to anyone else. */
export function freeCodes(roster: RosterEntry[], { named }: CodesInEvidence, count: number): string[] {
  return nextCodes([...new Set([...roster.map(({ member }) => member.subject), ...named])], count);
}

import { readFileSync } from "node:fs";
import { and, eq, isNull, max } from "drizzle-orm";
import { memoize } from "es-toolkit";
import { observations } from "@/db/schema/findings";
import { imports } from "@/db/schema/imports";
import { rowDecisions } from "@/db/schema/placing";
import { stationEntries } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import type { LogRow } from "@/lib/formats/attempt";
import { ServiceError } from "@/lib/platform/errors";
import { storedPath } from "@/lib/platform/file-store";
import { nextCodes } from "@/lib/protocol/next-code";
import { pilotEndOf } from "@/lib/protocol/pilot";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { withScoreTables } from "@/lib/services/imports/score-tables";
import { loadHeldSessions } from "@/lib/services/log/load-sessions";
import type { RosterEntry } from "./records";

export interface CodesInEvidence {
  /** By any row, practice and the pilot included. */
  named: Set<string>;
  /** Those who belong to the crew unless they withdrew. */
  tested: Set<string>;
}

// A stored file never changes, so each is read once.

/** Each code, with the time of its last row other than practice. */
const codesInLog = memoize((path: string): Map<string, number> => {
  const latest = new Map<string, number>();
  const note = (code: string, time: number): unknown => latest.set(code, Math.max(time, latest.get(code) ?? time));
  for (const { subject, referenceSubject, kind, time } of JSON.parse(readFileSync(path, "utf8")) as LogRow[]) {
    note(subject, kind === "practice" ? -Infinity : time);
    note(referenceSubject, -Infinity);
  }
  latest.delete("");
  return latest;
});

const codesInScores = memoize((path: string): string[] =>
  withScoreTables([{ path, name: "a score file" }], ([table]) =>
    table!.identified ? [...new Set([...table!.references, ...table!.probes].map(({ subject }) => subject))] : [],
  ),
);

/** Asks the files themselves, because the stored evaluation lags behind every edit and import. */
export async function codesInEvidence(db: Database, campaignId: string): Promise<CodesInEvidence> {
  const { piloted, frozenAt } = await loadCampaign(db, campaignId);
  const pilotEnd = pilotEndOf({ piloted, frozenAt: frozenAt?.toISOString() ?? null });
  const files = await db
    .select()
    .from(imports)
    .where(and(eq(imports.campaignId, campaignId), isNull(imports.withdrawnAt)));
  const observed = await db
    .selectDistinct({ subject: observations.subject })
    .from(observations)
    .where(eq(observations.campaignId, campaignId));
  const entered = await db
    .select({ subject: stationEntries.subject, kind: stationEntries.kind, at: max(stationEntries.at) })
    .from(stationEntries)
    .where(eq(stationEntries.campaignId, campaignId))
    .groupBy(stationEntries.subject, stationEntries.kind);

  const logs = files.filter(({ kind }) => kind === "log");
  const held = await loadHeldSessions(db, campaignId);
  const assigned = await db.select().from(rowDecisions).where(eq(rowDecisions.campaignId, campaignId));
  const logged = [
    ...held.flatMap(({ subject, start, kind, steps }) =>
      [{ kind }, ...steps].flatMap((step) =>
        step.kind ? [[subject, step.kind === "practice" ? -Infinity : Date.parse(start)] as const] : [],
      ),
    ),
    ...assigned.map(({ subject }) => [subject, -Infinity] as const),
    ...logs.flatMap(({ tableSha256 }) => [...codesInLog(storedPath(tableSha256))]),
    ...entered.map(({ subject, kind, at }) => [subject, kind === "practice" ? -Infinity : at!.getTime()] as const),
  ];
  const scored = files
    .filter(({ kind, pilot }) => kind === "scores" && !pilot)
    .flatMap(({ tableSha256 }) => codesInScores(storedPath(tableSha256)));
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

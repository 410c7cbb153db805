import { Temporal } from "temporal-polyfill";
import { HOUR_MS } from "@/lib/formats/durations";
import type { ScoreTable } from "@/lib/scores/table";
import { tableOf } from "@/lib/scores/table-of";
import { seededUniform } from "@/lib/stats/random";
import type { Campaign } from "../campaign";
import { syntheticCrew } from "./crew";
import { SYNTHETIC_PLAN } from "./plan";
import { simulateLog, simulateScores, SYNTHETIC_UNITS } from "./simulate";

/** A finished, made-up campaign that ended before `today`, with a few problems planted in it. */
export function syntheticCampaign(today: string): { campaign: Campaign; tables: ScoreTable[] } {
  const plan = SYNTHETIC_PLAN;
  const uniform = seededUniform(246);
  const date = Temporal.PlainDate.from(today);
  const monday = date.subtract({ weeks: 7, days: date.dayOfWeek - 1 });
  const crew = syntheticCrew(plan.people!, 6, monday.subtract({ weeks: 1 }).toString(), uniform);
  const log = simulateLog(plan, crew.slice(0, plan.people!), monday, uniform);
  const scores = tableOf("scores.csv", simulateScores(log, uniform));

  const visit = (subject: string, transaction: string): typeof log =>
    log.filter((row) => row.subject === subject && row.kind === "mated" && row.transaction === transaction);
  const signedAt = (time: number): { by: string; at: string } => ({
    by: "Synthetic data",
    at: new Date(time).toISOString(),
  });
  const start = log[0]!.time;

  crew[57]!.consentDate = null;
  for (const row of visit("P031", "3")) row.time -= (6 * 24 + 2) * HOUR_MS;
  for (const row of ["P243", "P246"].flatMap((subject) => visit(subject, "5"))) row.build = "FW-2.4.2";
  visit("P120", "2").at(-1)!.durationMs = 2640;
  log.unshift({ ...log[2]!, time: start - 96 * HOUR_MS, subject: "PILOT" });
  log.forEach((row, at) => (row.line = at + 2));

  const updated = {
    date: new Date(visit("P243", "5")[0]!.time).toISOString().slice(0, 10),
    kind: "update",
    note: "Updated itself to FW-2.4.2.",
  } as const;
  const campaign: Campaign = {
    plan,
    crew,
    log,
    synthetic: true,
    piloted: true,
    frozenAt: signedAt(start - 72 * HOUR_MS).at,
    devices: SYNTHETIC_UNITS.map((serial, at) => ({ serial, build: "", events: at === 2 ? [updated] : [] })),
    sessions: [],
    clockOffsets: [],
    rowDecisions: [],
    entries: visit("P001", "1").map(({ time, device, build, subject, instance, attempt, outcome, durationMs }) => ({
      at: signedAt(time + 1000).at,
      device,
      build,
      subject,
      instance,
      kind: "mated",
      transaction: "S1",
      attempt,
      outcome,
      durationMs,
    })),
    observations: [
      {
        subject: "P077",
        at: signedAt(visit("P077", "1")[0]!.time).at,
        kind: "help-given",
        note: "Pointed to the sensor.",
      },
    ],
    exclusions: [
      {
        subject: "P150",
        instance: "right-index",
        transaction: "4",
        reason: "A fire alarm interrupted the visit.",
        ...signedAt(visit("P150", "4")[0]!.time + HOUR_MS),
      },
    ],
    amendments: [
      {
        changes: [{ field: "Planned people", from: "250", to: "246" }],
        reason: "Four recruits did not come.",
        ...signedAt(start + 120 * HOUR_MS),
      },
    ],
    justifications: [
      {
        code: "session-gap",
        text: "The subject was about to travel, and came the next morning.",
        ...signedAt(start + 800 * HOUR_MS),
      },
    ],
  };
  return { campaign, tables: [scores] };
}

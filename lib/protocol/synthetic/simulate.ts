import type { Temporal } from "temporal-polyfill";
import type { Attempt } from "@/lib/formats/attempt";
import type { Comparison } from "@/lib/scores/table-of";
import { probit } from "@/lib/stats/probit";
import type { Uniform } from "@/lib/stats/random";
import { probeOfAttempt } from "../counting/link-scores";
import type { CrewMember } from "../crew-member";
import type { Plan } from "../plan";

export const SYNTHETIC_UNITS = ["SN-1001", "SN-1002", "SN-1003"];

const normal = (uniform: Uniform, mean: number, deviation: number): number =>
  Number((mean + deviation * probit(uniform())).toFixed(1));

/** A made-up device log: enrolment and practice on a Monday, then a transaction every week. Older fingers match worse. */
export function simulateLog(plan: Plan, crew: CrewMember[], monday: Temporal.PlainDate, uniform: Uniform): Attempt[] {
  return crew.flatMap(({ subject, age }, person) => {
    const device = SYNTHETIC_UNITS[person % SYNTHETIC_UNITS.length]!;
    const slot = Math.floor(person / SYNTHETIC_UNITS.length);
    const first = monday
      .toZonedDateTime({ timeZone: plan.timeZone, plainTime: "09:00" })
      .add({ days: slot % 5, minutes: 20 * Math.floor(slot / 5) });
    const row = (kind: Attempt["kind"], transaction: number, time: number, rest: Partial<Attempt>): Attempt => ({
      time,
      device,
      subject,
      instance: plan.instances[0]!,
      kind,
      transaction: String(transaction),
      attempt: 1,
      outcome: "accept",
      durationMs: Math.round(normal(uniform, 520, 90)),
      score: null,
      sampleId: "",
      build: plan.toe.firmware,
      referenceSubject: "",
      referenceInstance: "",
      file: "transactions.csv",
      line: 0,
      ...rest,
    });
    const rows = [
      row("enrol", 1, first.epochMilliseconds, { durationMs: Math.round(normal(uniform, 21_000, 3000)) }),
      row("practice", 1, first.epochMilliseconds + 120_000, {}),
    ];
    const typical = normal(uniform, Number(age) >= 60 ? 50 : 66, 6);
    for (let visit = 1; visit <= plan.transactions; visit++) {
      const start = first.add({ weeks: visit }).epochMilliseconds;
      for (let attempt = 1; attempt <= plan.maxAttempts; attempt++) {
        const score = uniform() < 0.02 ? null : normal(uniform, typical, 11);
        const outcome = score === null ? "fta" : score >= plan.threshold ? "accept" : "reject";
        rows.push(row("mated", visit, start + (attempt - 1) * 4000, { attempt, outcome, score }));
        if (outcome === "accept") break;
      }
    }
    return rows;
  });
}

/** The full cross-comparison that an honest harness would give for that log. */
export function* simulateScores(log: Attempt[], uniform: Uniform): Iterable<Comparison> {
  const references = log.filter(({ kind }) => kind === "enrol");
  for (const attempt of log) {
    if (attempt.score === null) continue;
    const probe = probeOfAttempt(attempt);
    for (const reference of references) {
      yield {
        probe,
        reference,
        score: reference.subject === probe.subject ? attempt.score : Math.max(0, normal(uniform, 16, 5.85)),
      };
    }
  }
}

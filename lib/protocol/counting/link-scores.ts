import { type Attempt, seriesOf } from "@/lib/formats/attempt";
import { isSample, keyOf, type Probe, probeKey, type Reference } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { bySample, type Naming } from "@/lib/scores/score-index";
import type { ScoreTable } from "@/lib/scores/table";
import type { LogReview } from "./review-log";
import { sampleOwners } from "./sample-owners";
import type { Transaction } from "./transactions";

export interface Logged {
  attempt: Attempt;
  transaction: Transaction;
}

export interface Link {
  naming: Naming;
  /** The log's row for a probe that `naming` has named. */
  loggedAs: (probe: Probe) => Logged | undefined;
  /** At least one score names an attempt of the log. */
  sharesIds: boolean;
}

export function probeOfAttempt({ subject, instance, transaction, attempt }: Attempt): Probe {
  return { subject, instance, transaction, attempt, sampleId: "" };
}

/** Joins scores to the log by sample id or, failing that, by transaction id and attempt number. */
export function linkScores(log: LogReview, tables: ScoreTable[]): Link {
  const byKey = new Map<string, Logged>();
  const bySampleId = new Map<string, Logged>();
  const isTest = (transaction: Transaction): boolean =>
    seriesOf(transaction.kind) === "verification" && transaction.leftOut !== "pilot";
  // Those of the test come last, and so win where an id is used twice.
  for (const transaction of log.transactions
    .filter(({ leftOut }) => leftOut !== "logged")
    .sort((a, b) => Number(isTest(a)) - Number(isTest(b)))) {
    for (const attempt of transaction.attempts) {
      const { subject, instance, sampleId } = attempt;
      if (seriesOf(attempt.kind) === "verification")
        byKey.set(probeKey(probeOfAttempt(attempt)), { attempt, transaction });
      if (sampleId) bySampleId.set(keyOf(subject, instance, sampleId), { attempt, transaction });
    }
  }

  const sole = soleInstances(log, tables);
  const probeOwner = sampleOwners(log.transactions.flatMap(({ attempts }) => attempts));
  // Two verification samples can be compared too, but neither is an enrolled reference.
  const referenceOwner = sampleOwners(
    log.transactions.flatMap(({ kind, leftOut, attempts }) =>
      kind === "enrol" && leftOut !== "pilot" ? attempts : [],
    ),
  );
  const naming: Naming = {
    reference: (given) => referenceOwner(sole(given)),
    probe(given) {
      const probe = probeOwner(sole(given));
      const sample = bySampleId.get(keyOf(probe.subject, probe.instance, probe.sampleId));
      if (!sample) return bySample(probe);
      // A practice sample keeps its own name, since the log's id for it may also be a mated transaction's.
      return isTest(sample.transaction) ? probeOfAttempt(sample.attempt) : { ...probe, transaction: "", attempt: 1 };
    },
  };
  const loggedAs = (probe: Probe): Logged | undefined =>
    probe.sampleId ? bySampleId.get(keyOf(probe.subject, probe.instance, probe.sampleId)) : byKey.get(probeKey(probe));
  return {
    naming,
    loggedAs,
    sharesIds: tables.some(({ probes }) => probes.some((probe) => loggedAs(naming.probe(probe)))),
  };
}

/** Where a person has one instance, and only the log or only the scores name it, the two mean the same. */
function soleInstances(log: LogReview, tables: ScoreTable[]): <Side extends Reference>(side: Side) => Side {
  const soleOf = (sides: Reference[]): Map<string, string | undefined> =>
    new Map(
      [...groupInto(sides, ({ subject }) => subject)].map(([subject, own]) => [
        subject,
        own.every(({ instance }) => instance === own[0]!.instance) ? own[0]!.instance : undefined,
      ]),
    );
  const inLog = soleOf([...log.instances.values()]);
  const inScores = soleOf(tables.flatMap(({ probes, references }) => [...probes, ...references]));
  return (side) => {
    if (isSample(side)) return side;
    const instance = inLog.get(side.subject);
    const isSame =
      instance !== undefined && (side.instance === "" || (instance === "" && inScores.get(side.subject) !== undefined));
    return isSame ? { ...side, instance } : side;
  };
}

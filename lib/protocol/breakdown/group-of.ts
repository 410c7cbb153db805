import { referenceKey } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { foldWord } from "@/lib/formats/words";
import { type Attribute, isInGroup, isNumeric } from "../attributes";
import { CONDITION_LABELS } from "../campaign";
import { isRecorded } from "../composition";
import type { Transaction } from "../counting/transactions";
import type { Evidence } from "../evidence";
import { isSameDate, localDay } from "../local-date";
import type { Plan } from "../plan";
import type { Trials } from "./trials";
import type { Factor } from "./types";

/** Names the group of some trials, or gives "" where it is not recorded. */
export type GroupOf = (trials: Trials) => string;

const BANDS: Partial<Record<Attribute, string[]>> = {
  age: ["0–17", "18–29", "30–44", "45–59", "60+"],
  skinTone: ["1–3", "4–6", "7–10"],
};
const DAYS = ["0", "1–2", "3–7", "8–14", "15–21", "22–28", "29–60", "61+"];
const LAST_VISIT = 10;
const NOTED = { eyewear: "Glasses or lenses", "selfie-stick": "Selfie stick", ...CONDITION_LABELS };

export function quotaGroups(attribute: Attribute, { profile }: Plan): string[] {
  return profile.quotas.filter((quota) => quota.attribute === attribute).map(({ group }) => group);
}

/** A scheme's quotas give the bands, where it has any. Spellings of one word are one group. */
export function byAttribute(attribute: Attribute, { crew, plan }: Evidence): GroupOf {
  const quotas = quotaGroups(attribute, plan);
  const bands = quotas.length > 0 ? quotas : (BANDS[attribute] ?? []);
  const groups = new Map<string, string>();
  const spellings = new Map<string, string>();
  const recorded = crew.filter((member) => isRecorded(member[attribute]));
  for (const [value, members] of groupInto(recorded, (member) => member[attribute]!)) {
    const word = foldWord(String(value));
    const unbanded = isNumeric(attribute) && typeof value === "number" ? "outside the bands" : String(value);
    if (!spellings.has(word)) spellings.set(word, bands.find((band) => isInGroup(value, band)) ?? unbanded);
    for (const { subject } of members) groups.set(subject, spellings.get(word)!);
  }
  return ({ subject }) => groups.get(subject) ?? "";
}

/** An observation holds for the session in which it was made or, where none is on record, for that date. */
function byCondition({ campaign: { observations, sessions }, plan }: Evidence): (logged: Transaction) => string {
  const held = groupInto(sessions, ({ subject }) => subject);
  const noted = observations
    .filter(({ kind }) => kind in NOTED)
    .map(({ subject, kind, at }) => {
      const seen = Date.parse(at);
      const session = held
        .get(subject)
        ?.map(({ start, end }) => ({ from: Date.parse(start), to: end === null ? Infinity : Date.parse(end) }))
        .findLast(({ from, to }) => from <= seen && seen <= to);
      const holdsAt = (time: number): boolean =>
        session ? session.from <= time && time <= session.to : isSameDate(time, seen, plan.timeZone);
      return { subject, label: NOTED[kind as keyof typeof NOTED], holdsAt };
    });
  const ofPerson = groupInto(noted, ({ subject }) => subject);
  return ({ subject, time }) => {
    const labels = ofPerson.get(subject)?.flatMap(({ label, holdsAt }) => (holdsAt(time) ? label : []));
    return labels?.length ? [...new Set(labels)].sort().join(" + ") : "Nothing noted";
  };
}

/** A visit is a date on which the person had a counted transaction. */
function byVisit({ log, plan }: Evidence): (logged: Transaction) => string {
  const latest = new Map<string, { day: number; visit: number }>();
  const visits = new Map<Transaction, number>();
  for (const transaction of log.counted) {
    const day = localDay(transaction.time, plan.timeZone);
    const last = latest.get(transaction.subject);
    if (last?.day !== day) latest.set(transaction.subject, { day, visit: (last?.visit ?? 0) + 1 });
    visits.set(transaction, latest.get(transaction.subject)!.visit);
  }
  return (logged) => (visits.get(logged)! < LAST_VISIT ? String(visits.get(logged)) : `${LAST_VISIT}+`);
}

/** Calendar days since the instance's latest successful enrolment. */
function byDays({ log, plan }: Evidence): (logged: Transaction) => string {
  const enrolments = groupInto(
    log.transactions.filter(({ kind, leftOut, accepted }) => kind === "enrol" && !leftOut && accepted),
    referenceKey,
  );
  const bands = new Map<number, string>();
  return (logged) => {
    const enrolment = enrolments.get(referenceKey(logged))!.findLast(({ time }) => time <= logged.time)!;
    const days = localDay(logged.time, plan.timeZone) - localDay(enrolment.time, plan.timeZone);
    if (!bands.has(days)) bands.set(days, DAYS.find((band) => isInGroup(days, band)) ?? "0");
    return bands.get(days)!;
  };
}

const OF_LOG = {
  // A transaction belongs to the unit of its first attempt.
  device: () => (logged: Transaction) => logged.attempts[0]!.device,
  condition: byCondition,
  visit: byVisit,
  daysSinceEnrolment: byDays,
};

/** Whether the records alone show that there is nothing to compare, which spares a walk through the trials. */
export function isUniform(factor: Factor, { crew, campaign, log }: Evidence): boolean {
  const isOne = (values: unknown[]): boolean => new Set(values).size < 2;
  if (factor === "instance") return isOne(crew.flatMap(({ instances }) => instances));
  if (factor === "device") return isOne(log.transactions.map(({ attempts }) => attempts[0]!.device));
  if (factor === "condition") return !campaign.observations.some(({ kind }) => kind in NOTED);
  return !(factor in OF_LOG) && isOne(crew.map((member) => member[factor as Attribute]));
}

export function groupingBy(factor: Factor, evidence: Evidence): GroupOf {
  if (factor === "instance") return ({ instance }) => instance;
  if (!(factor in OF_LOG)) return byAttribute(factor as Attribute, evidence);
  const groupOf = OF_LOG[factor as keyof typeof OF_LOG](evidence);
  return ({ logged }) => (logged ? groupOf(logged) : "");
}

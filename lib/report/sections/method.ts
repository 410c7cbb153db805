import { countBy } from "es-toolkit";
import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { OBSERVATION_LABELS } from "@/lib/protocol/campaign";
import { describeGap } from "@/lib/protocol/gap";
import { summariseProfile } from "@/lib/protocol/profile-figures";
import type { CountBy } from "@/lib/stats/types";
import { facts, heading, labWords, statement } from "../blocks";
import { describePeriod } from "../cover";
import type { Block, ReportInput, Section } from "../model";
import { describeSpacing } from "../phrases";
import { planFacts } from "../plan-facts";
import { sameDayStatement } from "../statements";
import { zonedTime } from "../zoned-time";

const SUBJECTS: Record<CountBy, string> = {
  person: "A subject is a person, however many instances they gave.",
  instance: "A subject is an instance, such as a finger or an eye (6.1.2). A person is worth at most two subjects.",
};

function planBlocks({ plan: { profile, conditions, timeZone }, frozenAt, piloted }: ReportInput): Block[] {
  const pilot = piloted ? " What was logged before then was a pilot, and does not count." : "";
  return [
    heading("Plan and profile"),
    facts({
      Profile: `${profile.name}: ${summariseProfile(profile)}.`,
      "The profile's source": profile.source || null,
      "Not checked in the profile": profile.unchecked || null,
      "Plan frozen": frozenAt
        ? `${zonedTime(Date.parse(frozenAt), timeZone).slice(0, -3)}.${pilot}`
        : "No date is on record.",
      "Dates and times": `All are in the time zone ${timeZone}.`,
    }),
    statement(
      conditions.followsParts1And2
        ? "The lab states that it followed ISO/IEC 19795-1 and ISO/IEC 19795-2 (5.1). The software cannot check this."
        : "The lab has not stated that it followed ISO/IEC 19795-1 and ISO/IEC 19795-2 (5.1).",
    ),
  ];
}

/** Counts alone: an evaluator's notes are about single people. */
function describeObservations({ observations }: ReportInput): string | null {
  const counts = countBy(observations, ({ kind }): string => kind);
  const lines = Object.entries(OBSERVATION_LABELS).flatMap(([kind, label]) =>
    counts[kind] ? `${label}: ${formatCount(counts[kind])}` : [],
  );
  return lines.join("\n") || null;
}

function procedureBlocks(input: ReportInput): Block[] {
  const { plan, entries, observations } = input;
  const { enrolmentAttempts, profile } = plan;
  const helped = observations.filter(({ kind }) => kind === "help-given").length;
  return [
    heading("Enrolment and verification"),
    facts({
      Enrolment: [
        "An instance is enrolled once an enrolment attempt is accepted in time.",
        enrolmentAttempts !== null && `An enrolment has at most ${plural(enrolmentAttempts, "attempt")}.`,
        profile.enrolmentTries !== null &&
          `After ${plural(profile.enrolmentTries, "failed enrolment")}, the instance has failed to enrol.`,
      ]
        .filter(Boolean)
        .join(" "),
      Verification:
        `A transaction has at most ${plural(plan.maxAttempts, "attempt")}. The plan asks for ` +
        `${plural(plan.transactions, "mated transaction")} a subject. They count in order of time, whatever their ` +
        `outcome, up to a cap of ${formatCount(profile.transactionCap)}.`,
      "The evaluator's role":
        "To observe only, and to leave all guidance to the device (6.1.3). " +
        (helped > 0 ? `Help was given on ${plural(helped, "occasion")}.` : "No help is recorded."),
      "Observations recorded": describeObservations(input),
      "Station entries":
        entries.length > 0 ? `Evaluators recorded ${plural(entries.length, "attempt")} by hand.` : null,
    }),
  ];
}

function visitBlocks(input: ReportInput): Block[] {
  const { plan, evaluation } = input;
  const { gap } = plan.profile;
  const sameDay = sameDayStatement(input);
  return [
    heading("Visits and intervals"),
    facts({
      "Test dates": describePeriod(evaluation.period),
      "Planned interval": gap.size === 0 ? "None: the profile allows one visit." : `At least ${describeGap(gap)}.`,
      "Interval kept": describeSpacing({ ...evaluation.spacing, sameDay: 0 }) ?? "Not known.",
      ...planFacts(plan, ["conditions.disengagement"]),
    }),
    ...(sameDay ? [statement(sameDay)] : []),
  ];
}

function analysisBlocks({ plan, evaluation: { method } }: ReportInput): Block[] {
  const transactions = plural(method.independentTransactions, "mated transaction");
  return [
    heading("Comparison and statistics"),
    facts({
      ...planFacts(plan, ["conditions.harness"]),
      "Planned cross-comparison": plan.oneWay
        ? "One way: of each pair of people, one's probes against the other's references."
        : "Both ways: every probe against every reference of another person.",
      Counting: `${SUBJECTS[method.countBy]} One person's different instances are never compared (6.1.4).`,
      Independence: `For the Rule of 3, FAR counts pairs of subjects, and FRR at most ${transactions} a subject.`,
      Confidence: `${formatClaim(method.confidence)}, one-sided.`,
      Bootstrap:
        `${formatCount(method.replicates)} replicates. Each draws people with replacement, then for FAR the ` +
        "people they were compared with, then transactions.",
    }),
  ];
}

export function methodSection(input: ReportInput): Section {
  return {
    title: "Method",
    blocks: [
      ...labWords(input.narrative.method),
      ...[planBlocks, procedureBlocks, visitBlocks, analysisBlocks].flatMap((blocks) => blocks(input)),
    ],
  };
}

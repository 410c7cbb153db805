import type { Modality } from "@/lib/protocol/modality";
import { PLAN_FIELDS, type PlanPath } from "@/lib/protocol/plan-fields";
import { VENDOR_FINDING } from "@/lib/protocol/third-party/stages";
import { isVisibleIris } from "@/lib/protocol/toe";
import type { ReportInput } from "./model";

type Reason = (input: ReportInput) => string | false;

/** One line of the report's checklist. */
export interface Requirement {
  clause: string;
  text: string;
  /** The findings that bear on it. */
  codes?: string[];
  /** The fields of the plan that it needs. */
  fields?: (path: PlanPath) => boolean;
  /** It rests on what the lab recorded. */
  stated?: boolean;
  applies?: (input: ReportInput) => boolean;
  /** Why the lack of a finding shows nothing. */
  unassessed?: Reason;
  /** Why it is not met, where no finding says so. */
  unmet?: Reason;
}

const is = (modality: Modality) => (input: ReportInput) => input.plan.modality === modality;
const noLog: Reason = ({ evaluation }) => evaluation.ftar.trials === 0 && "No logged verification.";
const noCrew: Reason = ({ evaluation }) => !evaluation.crew.tested && "No known crew was tested.";
const noScores: Reason = ({ evaluation: { rows, far } }) =>
  (rows.scores.read === 0 || far.upperBound === null) && "No scores by subject.";

/** What the lab must describe under a clause. */
function described(clause: string, text: string, more: Partial<Requirement> = {}): Requirement {
  return { clause, text, stated: true, fields: (path) => PLAN_FIELDS[path].requiredBy === clause, ...more };
}

function ofCrew(clause: string, text: string, codes: string[], more: Partial<Requirement> = {}): Requirement {
  return { clause, text, codes, unassessed: noCrew, ...more };
}

export const REQUIREMENTS: Requirement[] = [
  {
    clause: "3.4",
    text: "Late decisions are discarded. Without a time limit, the longest time is reported.",
    codes: ["duration-missing", "time-limit"],
    unassessed: ({ evaluation }) => !evaluation.times.verification && "No durations.",
  },
  described("4.1", "The kind of authentication, a capture and the failure-to-acquire policy are defined."),
  described("4.2", "The sensor and its place on the device are described."),
  described("4.3", "The ambient conditions are reported."),
  described("4.4", "The way in which references are kept is described."),
  described("4.5", "Any adaptation of references is emulated."),
  described("5.1", "The ToE and the kind of evaluation are identified, and the units ran the ToE's build.", {
    codes: ["build-differs"],
  }),
  { clause: "5.1", text: "The whole system is tested, on the device.", codes: ["no-device-log"], unassessed: noLog },
  {
    clause: "5.1",
    text: "The test follows ISO/IEC 19795-1 and ISO/IEC 19795-2.",
    fields: (path) => path === "conditions.followsParts1And2",
    stated: true,
  },
  {
    clause: "5.2.2.1",
    text: "The crew is large enough for the claims, by the Rule of 3.",
    codes: ["crew-too-small"],
    unassessed({ evaluation: { far, frr } }) {
      const claimed = [far, frr].filter(({ claim }) => claim !== null);
      if (claimed.length === 0) return "No claim.";
      return claimed.some(({ upperBound }) => upperBound === null) && "A claim has no bound.";
    },
  },
  {
    clause: "5.2.2.1",
    text: "The evaluator has recorded why the vendor's data are relevant.",
    codes: [VENDOR_FINDING],
    stated: true,
    applies: ({ evaluation }) => Boolean(evaluation.twoStage?.vendor),
    unmet: ({ justifications }) => !justifications.some(({ code }) => code === VENDOR_FINDING) && "It is not recorded.",
  },
  {
    clause: "5.2.2.1",
    text: "No subject makes more than five mated transactions.",
    codes: ["transaction-cap", "transactions-unordered"],
    unassessed: (input) => noLog(input) || (input.plan.profile.transactionCap > 5 && "The profile allows more."),
  },
  {
    clause: "5.2.2.1",
    text: "Mated transactions fall in separate sessions, at least a day apart.",
    codes: ["session-gap", "recent-practice"],
    unassessed: (input) =>
      noLog(input) || (input.evaluation.spacing.shortestGapHours! < 24 && "The profile allows less."),
  },
  {
    clause: "5.2.2.1",
    text: "Subjects disengage between same-day transactions, and same-day FRR is acknowledged.",
    codes: ["no-disengagement", "same-day-frr"],
    stated: true,
    applies: ({ evaluation }) => evaluation.spacing.sameDay > 0,
  },
  described("5.2.2.2", "A transaction and the offline harness are defined."),
  {
    clause: "5.2.2.2",
    text: "FAR comes from a complete offline cross-comparison.",
    codes: ["no-offline-scores", "missing-comparisons", "missing-mated-scores", "unlogged-comparison"],
    unassessed: noScores,
  },
  {
    clause: "5.2.2.2",
    text: "Online and offline results are shown to be equivalent.",
    codes: ["online-offline-mismatch", "consistency-unchecked"],
    unassessed: ({ evaluation }) => !evaluation.mismatches?.trials && "Nothing to compare.",
  },
  {
    clause: "5.2.2.2",
    text: "The bootstrap has at least 1,000 replicates, and gives a 95\u00a0% upper bound.",
    codes: ["low-confidence"],
    unassessed: ({ evaluation: { far, frr } }) => !far.distribution && !frr.distribution && "No bootstrap.",
  },
  described("5.2.3", "The scenario is described, and its results are given as a baseline."),
  ofCrew("6.1.1", "The crew is familiar with such devices.", ["unfamiliar-subject"], { stated: true }),
  ofCrew("6.1.1", "The crew is told to do its best and to follow the device.", ["not-briefed"], { stated: true }),
  described("6.1.1", "Training and instructions are reported."),
  ofCrew("6.1.2", "The crew's size, ages, genders and use of several instances are reported.", [
    "demographics-missing",
  ]),
  ofCrew("6.1.2", "Men and women are each 40 to 60\u00a0% of the crew.", ["gender-balance"]),
  ofCrew("6.1.2", "Ethnicity is reported.", ["ethnicity-missing"]),
  ofCrew("6.1.2", "The crew represents the target market.", ["unlike-market"], {
    applies: ({ plan }) => plan.market.length > 0,
  }),
  ofCrew("6.1.3", "The evaluator only observes.", ["evaluator-stepped-in"], { stated: true }),
  {
    clause: "6.1.4",
    text: "Comparisons within one person are not counted as non-mated.",
    codes: ["same-person-comparison"],
    unassessed: noScores,
  },
  described("6.1.4.1", "It is stated whether the device takes one finger or several.", { applies: is("fingerprint") }),
  ofCrew(
    "6.1.4.1",
    "A person gives at most four fingers, and no ring or little finger.",
    ["instance-limit", "instance-not-allowed"],
    {
      applies: is("fingerprint"),
    },
  ),
  ofCrew("6.1.4.2", "No selfie stick or other aid is used.", ["selfie-stick"], { stated: true, applies: is("face") }),
  described("6.1.4.3", "The iris capture is described, and two eyes taken together are one subject.", {
    codes: ["both-eyes-split"],
    applies: is("iris"),
  }),
  ofCrew("6.1.4.3", "Eye colour is reported for visible light.", ["eye-colour-missing"], {
    applies: ({ plan }) => isVisibleIris(plan),
  }),
  described("6.1.4.4", "The speech mode and the device's position are described.", { applies: is("voice") }),
  ofCrew("6.1.4.4", "Language and accent are considered.", ["language-missing"], { applies: is("voice") }),
  {
    clause: "6.3.2",
    text: "A FAR below 0.01\u00a0% is shown in two stages, as the BSI's guidance to TR-03166 quotes this clause.",
    applies: ({ evaluation: { twoStage } }) => twoStage !== null && twoStage.outcome !== "crew-alone",
    unassessed: ({ evaluation }) => !evaluation.twoStage!.vendor && "No vendor's data.",
    unmet({ evaluation: { twoStage } }) {
      const stage = twoStage!.vendor && twoStage!.checks.find(({ met }) => !met)?.stage;
      return stage ? `See stage ${stage}.` : false;
    },
  },
];

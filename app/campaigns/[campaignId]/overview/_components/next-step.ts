import { plural } from "@/lib/formats/numbers";
import type { Evaluation, Finding } from "@/lib/protocol/evaluation";
import type { Plan } from "@/lib/protocol/plan";
import { standingViolations } from "@/lib/report/standing";
import type { ReportState } from "@/lib/services/reports/get-report-state";
import { type NextStep, type Preparation, recruitment } from "./preparation";

interface State {
  plan: Plan;
  piloted: boolean;
  frozen: boolean;
  evaluation: Evaluation;
  preparations: Preparation[];
}

type Step = (state: State) => NextStep | false | undefined;

function unexplained(findings: Finding[]): Finding[] {
  return findings.filter(({ level, justification }) => level !== "note" && !justification);
}

function settle(finding: Finding | undefined): NextStep | undefined {
  return (
    finding && { title: `Mend or justify: ${finding.title}`, why: finding.message, page: `findings#${finding.code}` }
  );
}

function outstanding({ evaluation: { progress } }: State): number {
  return progress.dueTransactions - progress.matedTransactions;
}

const recruit: Step = ({ evaluation }) => [recruitment(evaluation)].find(({ done }) => !done);

const importScores: Step = (state) =>
  state.evaluation.rows.scores.read === 0 &&
  !isExplained(state, "no-offline-scores") && {
    title: "Import the offline scores",
    why: "FAR comes from comparing every probe with everyone else’s references.",
    page: "imports",
  };

const PLANNING: Step[] = [
  ({ preparations }) => preparations.find(({ done }) => !done),
  (state) => state.plan.offlineOnly && importScores(state),
  ({ evaluation }) => settle(unexplained(standingViolations(evaluation.findings))[0]),
];

const COLLECTING: Step[] = [
  // While people are still being tested, a fault in the procedure repeats with every session.
  ({ evaluation: { findings } }) =>
    settle(
      unexplained(standingViolations(findings)).find(({ code, area }) => area === "log" || code === "unknown-subject"),
    ),
  (state) => !state.plan.offlineOnly && !isExplained(state, "gender-balance", "quota-missed") && recruit(state),
  ({ plan, evaluation }) =>
    !plan.offlineOnly &&
    evaluation.rows.log.read === 0 && {
      title: "Import the first device log",
      why: "Enrol the crew, and import each device’s log as the sessions go on.",
      page: "imports",
    },
  (state) =>
    !state.plan.offlineOnly &&
    !isExplained(state, "transactions-lacking") &&
    outstanding(state) > 0 && {
      title: "Go on with the sessions",
      why: `${plural(outstanding(state), "mated transaction is", "mated transactions are")} still due. Book and run the visits, import any logs as they come, and record anyone who will not return as dropped out.`,
      page: "calendar",
    },
  importScores,
  ({ evaluation }) => settle(unexplained(evaluation.findings)[0]),
  ({ evaluation: { far, frr } }) => {
    const [name, rate] = far.verdict === "inconclusive" ? ["FAR", far] : ["FRR", frr];
    return (
      rate.verdict === "inconclusive" && {
        title: `See what would settle the ${name} claim`,
        why: rate.reasons.join(" "),
        page: "results",
      }
    );
  },
];

function isExplained({ evaluation }: State, ...codes: string[]): boolean {
  return evaluation.findings.some(({ code, justification }) => codes.includes(code) && justification);
}

function lastStep({ frozen, piloted }: State): NextStep {
  if (frozen)
    return {
      title: "Submit the report",
      why: "Collection is complete, and no finding waits for a justification.",
      page: "report",
    };
  const why = "That freezes the plan. A later change is an amendment, which the report lists.";
  return { title: piloted ? "End the pilot and begin collection" : "Begin collection", why, page: "plan" };
}

/** The first thing in the campaign's course that is still undone. */
export function nextStep(state: State): NextStep {
  return (state.frozen ? COLLECTING : PLANNING).map((step) => step(state)).find(Boolean) || lastStep(state);
}

/** Once a report has been submitted, its review comes before anything that the campaign still lacks. */
export function reportStep({
  state,
  issued,
  changedSinceIssue,
}: ReportState & { changedSinceIssue: boolean }): NextStep | null {
  const step = (title: string, why: string): NextStep => ({ title, why, page: "report" });
  if (state === "in-review")
    return step("The report waits for a certifier", "Any change to the campaign voids the submission.");
  if (state === "returned")
    return step("The report was returned", "Mend what the certifier asks for, and submit it again.");
  if (state === "voided")
    return step("Submit the report again", "It changed after submission, which is therefore void.");
  if (state === "approved") return step("The report is approved", "It is issued once its files have been made.");
  if (changedSinceIssue)
    return step(`See whether report ${issued} needs a correction`, "The campaign has changed since it was issued.");
  return issued === null ? null : step(`Hand over report ${issued}`, "It has been issued, with its evidence bundle.");
}

import { plural } from "@/lib/formats/numbers";
import { lackingFields, PLAN_FIELDS } from "@/lib/protocol/plan-fields";
import type { ReportInput } from "./model";

export interface Missing {
  what: string;
  /** Where it can be put right. The ToE's page holds the conditions too. */
  where: "plan" | "toe" | "findings" | "crew" | "imports" | "narrative" | "lab";
  /** The code of the finding that it is about. */
  finding?: string;
  /** The report cannot be submitted with it. */
  blocks: boolean;
}

type Input = Pick<ReportInput, "plan" | "evaluation" | "lab" | "narrative" | "inputs">;

const FIELDS_NAMED = 5;

const blocking = (where: Missing["where"], what: string): Missing => ({ what, where, blocks: true });
const advised = (where: Missing["where"], what: string): Missing => ({ what, where, blocks: false });

/** What a report lacks, with what blocks its submission first. A violation does not block: the summary prints it. */
export function missingForReport({ plan, evaluation, lab, narrative, inputs }: Input): Missing[] {
  const { findings, rows, crew } = evaluation;
  const unjustified = findings.filter(({ justification }) => !justification);
  const hasData = rows.log.read + rows.scores.read > 0;
  const lacking = lackingFields(plan).map((path) => PLAN_FIELDS[path].label);
  const unnamed = lacking.length > FIELDS_NAMED ? [`and ${lacking.length - FIELDS_NAMED} more`] : [];
  const unsourced = inputs.filter(
    ({ kind, supplier, withdrawn }) => ["scores", "vendor"].includes(kind) && !withdrawn && !supplier,
  );
  const emptySections = narrative.sections.filter(({ text }) => !text);
  return [
    !lab.name && blocking("lab", "The lab's name"),
    !narrative.customer && blocking("narrative", "The customer's name"),
    !hasData && blocking("imports", "Data to report on: there is no device log and there are no scores"),
    ...unjustified.map(
      ({ level, title, code }) =>
        level === "deviation" && {
          ...blocking("findings", `A justification for the deviation “${title}”`),
          finding: code,
        },
    ),
    !lab.address && advised("lab", "The lab's address"),
    !narrative.customerAddress && advised("narrative", "The customer's address"),
    ...emptySections.map(({ title }) => advised("narrative", `The text of the section “${title}”`)),
    plan.claims.far === null && advised("plan", "A claim for FAR, without which it has no verdict"),
    plan.claims.frr === null && advised("plan", "A claim for FRR, without which it has no verdict"),
    lacking.length > 0 &&
      advised("toe", `What the report must state: ${[...lacking.slice(0, FIELDS_NAMED), ...unnamed].join("; ")}`),
    crew.people === 0 && advised("crew", "A crew"),
    hasData && rows.log.read === 0 && !plan.offlineOnly && advised("imports", "A device log"),
    hasData && rows.scores.read === 0 && advised("imports", "Offline scores"),
    unsourced.length > 0 && advised("imports", `Who supplied ${plural(unsourced.length, "file")} of scores`),
    ...unjustified.map(
      ({ level, title, code }) =>
        level === "violation" && {
          ...advised("findings", `A justification for the violation “${title}”`),
          finding: code,
        },
    ),
  ].filter((each) => each !== false);
}

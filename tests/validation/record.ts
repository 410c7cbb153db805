import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import type { Check } from "../support/answers";
import type { Coverage } from "./coverage";
import { TRANSACTIONS } from "./cross-comparison";
import { MODELS } from "./models";

const CRITERION = { people: 246, campaigns: 2000, most: 0.06 };

export interface Validation {
  facts: Record<string, string>;
  tables: [name: string, checks: Check[]][];
  answers: [name: string, checks: Check[]][];
  coverage: Coverage[];
}

const table = (header: string[], rows: string[][]) =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const shown = (value: unknown) =>
  typeof value === "number" ? String(Number(value.toPrecision(8))) : String(JSON.stringify(value));

function checkTables(groups: Validation["tables"]): string[] {
  return groups.flatMap(([name, checks]) => [
    `### ${name}`,
    table(
      ["Figure", "Expected", "Computed", "Outcome"],
      checks.map(({ what, expected, actual, passed }) => [
        what,
        shown(expected),
        shown(actual),
        passed ? "agrees" : "**DIFFERS**",
      ]),
    ),
  ]);
}

const isJudged = ({ model, people }: Coverage) => MODELS[model].judged && people === CRITERION.people;
const misses = (cell: Coverage) => isJudged(cell) && cell.wrong.verdict > CRITERION.most * cell.campaigns;

function coverageRow(cell: Coverage): string[] {
  const { people, campaigns, meanRate, wrong } = cell;
  const { rateName, label, rate } = MODELS[cell.model];
  return [
    `${rateName}: ${label}`,
    String(people),
    formatClaim(rate(people)),
    formatPercent(meanRate),
    ...[wrong.binomial, wrong.bootstrap, wrong.verdict].map((count) => `${((100 * count) / campaigns).toFixed(2)} %`),
    isJudged(cell) ? (misses(cell) ? "**MISSED**" : "met") : "",
  ];
}

/** Whatever keeps the record from saying that the software passed. */
export function shortfalls({ tables, answers, coverage }: Validation): string[] {
  const differing = [...tables, ...answers].flatMap(([name, checks]) =>
    checks.filter(({ passed }) => !passed).map(({ what }) => `${name}: ${what} differs.`),
  );
  const missed = coverage.filter(misses).map((cell) => {
    const [model, , rate, , , , share] = coverageRow(cell);
    return `${model}, at ${rate}: wrongly supported in ${share} of campaigns.`;
  });
  const tooFew = coverage.some(({ campaigns }) => campaigns < CRITERION.campaigns);
  return [...differing, ...missed, ...(tooFew ? ["The simulation had fewer than 2,000 campaigns a cell."] : [])];
}

export function recordOf(validation: Validation): string {
  const { facts, tables, answers, coverage } = validation;
  const problems = shortfalls(validation);
  const checks = [...tables, ...answers].flatMap(([, own]) => own);
  const { campaigns, seed } = coverage[0];
  const blocks = [
    "# Validation record of Upperbound",
    table(["Item", "Value"], Object.entries(facts)),
    "## Outcome",
    `${checks.filter(({ passed }) => passed).length} of ${checks.length} figures agree with their known values. ` +
      `${coverage.filter((cell) => isJudged(cell) && !misses(cell)).length} of ${coverage.filter(isJudged).length} ` +
      "simulated models meet the criterion.",
    problems.length === 0 ? "Every criterion is met." : problems.map((problem) => `- ${problem}`).join("\n"),
    "## The tables of ISO/IEC TS 19795-9:2019",
    ...checkTables(tables),
    "## Known answers",
    "The answers are those of another implementation. Numbers must agree to one part in a million, and a bootstrap " +
      "bound to within the sampling noise that each case states.",
    ...checkTables(answers),
    "## Coverage",
    `Each cell is ${formatCount(campaigns)} simulated campaigns, from seed ${seed}, with ${TRANSACTIONS} transactions a person. ` +
      `The bounds are at ${formatClaim(DEFAULT_METHOD.confidence)}, with ${formatCount(DEFAULT_METHOD.replicates)} replicates. ` +
      "The last three figures are the shares of campaigns that supported a claim equal to the true rate. " +
      `The criterion is at most ${formatClaim(CRITERION.most)} for the default verdict with ${CRITERION.people} people, ` +
      "in every FAR model, and in every FRR model with a correlation up to 0.3.",
    table(
      ["Model", "People", "True rate", "Mean observed", "Binomial", "Bootstrap", "Default verdict", "Criterion"],
      coverage.map(coverageRow),
    ),
    "## Acceptance",
    "Name, date and signature of whoever accepts this software for the lab's use:",
  ];
  return `${blocks.join("\n\n")}\n`;
}

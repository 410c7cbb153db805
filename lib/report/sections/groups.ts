import { groupChart } from "@/lib/charts/group-chart";
import { formatAgainst, formatClaim, formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import {
  type Breakdown,
  type Breakdowns,
  type Group,
  GROUP_RATES,
  type GroupLimit,
  type GroupRate,
} from "@/lib/protocol/breakdown/types";
import {
  chanceWarning,
  FACTOR_LABELS,
  groupLabel,
  groupMethod,
  headlineOf,
  judgedName,
  limitReasons,
  summariseWorst,
} from "@/lib/protocol/breakdown/wording";
import { sum } from "@/lib/stats/rate";
import { factList, facts, heading, paragraph, statement, table } from "../blocks";
import { VERDICT_LABELS } from "../labels";
import type { Block, Cell, ReportInput } from "../model";
import { claimWithOdds, counts } from "../phrases";

/** Their groups are the product's own words and numbers. Typed text could not be made safe inside an SVG. */
const DRAWN = ["age", "visit", "daysSinceEnrolment"];

/** Stands beside the verdicts on FAR and FRR. */
export function groupVerdict({ limit }: Breakdowns): Block[] {
  if (!limit) return [];
  const shown = limit.groups.filter(({ verdict }) => verdict === "supported");
  return [
    {
      kind: "verdict",
      title: "FRR in every group",
      verdict: limit.verdict,
      label: VERDICT_LABELS[limit.verdict],
      facts: factList({
        Limit: claimWithOdds(limit.limit),
        "Groups supported": counts({ errors: shown.length, trials: limit.groups.length }),
      }),
      reasons: limitReasons(limit),
    },
  ];
}

/** For the summary: a claim may hold for the crew as a whole, and not for a part of it. */
export function describeStandingOut({ worst }: Breakdowns): string | null {
  const leads = worst.filter(({ standsOut }) => standsOut).map(summariseWorst);
  return leads.length > 0 ? [...leads, "This is a lead to follow up. See “Who and when”."].join("\n") : null;
}

export function limitTable({ limit, groups }: GroupLimit): Block {
  return table(
    `Each group against the profile's FRR limit of ${formatClaim(limit)}, by the profile's deciding bounds`,
    { Group: "wide", People: "number", Errors: "number", Observed: "number", "Upper bound": "number", Verdict: "text" },
    groups.map((group) => [
      judgedName(group),
      formatCount(group.people),
      group.frr ? counts(group.frr) : "–",
      formatAgainst(group.frr?.rate ?? null, limit),
      formatAgainst(group.frr?.upperBound ?? null, limit),
      { strong: VERDICT_LABELS[group.verdict] },
    ]),
  );
}

function rateCell(rate: GroupRate | undefined): Cell {
  if (!rate || rate.rate === null) return "–";
  const bound = rate.upperBound === null ? [] : [`≤\u00a0${formatPercent(rate.upperBound)}`];
  return { strong: formatPercent(rate.rate), details: [counts(rate), ...bound] };
}

function breakdownTable({ by, groups }: Breakdown): Block {
  const title = FACTOR_LABELS[by];
  const names = GROUP_RATES.filter((name) => groups[0]!.rates[name]);
  const size = (group: Group): string =>
    `${plural(group.people, "person", "people")}${group.small ? ", a small group" : ""}`;
  if (names.length > 1) {
    return table(
      `Errors by ${title.toLowerCase()}: rate, counts and upper bound`,
      { [title]: "wide", ...Object.fromEntries(names.map((name) => [name.toUpperCase(), "number"])) },
      groups.map((each) => [
        { strong: groupLabel(by, each.group), details: [size(each)] },
        ...names.map((name) => rateCell(each.rates[name])),
      ]),
    );
  }
  const name = names[0]!;
  return table(
    `${name.toUpperCase()} by ${title.toLowerCase()}`,
    { [title]: "wide", Size: "number", Errors: "number", Observed: "number", "Upper bound": "number" },
    groups.map((each) => {
      const rate = each.rates[name]!;
      return [
        groupLabel(by, each.group),
        size(each),
        counts(rate),
        { strong: formatPercent(rate.rate) },
        formatPercent(rate.upperBound),
      ];
    }),
  );
}

function breakdownFigure({ by, groups }: Breakdown, { whole }: Breakdowns): Block[] {
  if (!DRAWN.includes(by) || !groups[0]!.rates.frr) return [];
  const spaced = groups.map((each) => ({ ...each, group: each.group.replace(/\s+/g, " ") }));
  const svg = groupChart({ by, groups: spaced }, "frr", whole.frr.rate);
  return [{ kind: "figure", caption: `FRR by ${FACTOR_LABELS[by].toLowerCase()}`, svg }];
}

/** Without codes: set beside the tables, they could give away which group a person is in. */
function concentration({ mostErrors: { rejected, pairs }, whole }: Breakdowns): string | null {
  const share = (top: { errors: number }[], all: number): string =>
    counts({ errors: sum(top.map(({ errors }) => errors)), trials: all });
  const [people, couples] = [rejected.slice(0, 3), pairs.slice(0, 3)];
  const parts = [
    people.length > 0 &&
      `False rejects: ${share(people, whole.frr.errors)} come from ${plural(people.length, "person", "people")}.`,
    couples.length > 0 &&
      `False accepts: ${share(couples, whole.far.errors)} come from ${plural(couples.length, "pair")}.`,
  ];
  return parts.filter(Boolean).join("\n") || null;
}

export function groupBlocks({ evaluation: { breakdowns, method } }: ReportInput): Block[] {
  const { factors, worst, limit } = breakdowns;
  const judged = limit ? [limitTable(limit)] : [];
  if (factors.length === 0) return [heading("Who and when"), paragraph(headlineOf(breakdowns)), ...judged];
  return [
    heading("Who and when"),
    statement(`${headlineOf(breakdowns)} ${chanceWarning(breakdowns)}`),
    facts({
      ...Object.fromEntries(worst.map((each) => [`Worst for ${each.name.toUpperCase()}`, summariseWorst(each)])),
      "Most errors": concentration(breakdowns),
      Method: groupMethod(method.confidence).join(" "),
    }),
    ...judged,
    ...factors.flatMap((breakdown) => [breakdownTable(breakdown), ...breakdownFigure(breakdown, breakdowns)]),
  ];
}

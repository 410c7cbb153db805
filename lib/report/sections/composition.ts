import { upperFirst } from "es-toolkit";
import { compositionChart } from "@/lib/charts/composition-chart";
import { BAND_SOURCES, shownGroups } from "@/lib/charts/shown-groups";
import { formatAgainst, formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import { type Distribution, type GroupCount, MARKET_TOLERANCE } from "@/lib/protocol/composition";
import { facts, heading, table } from "../blocks";
import type { Block, Cell, ReportInput } from "../model";

const MOST_UNBANDED = 20;

function groupCells({ group, count, band }: GroupCount, people: number): Cell[] {
  const share = count / people;
  const missed = band && !band.within ? (share < band.least ? band.least : band.most) : null;
  const figures = [upperFirst(group), formatCount(count), formatAgainst(share, missed)];
  if (!band) return [...figures, "–", "–"];
  const range = `${formatClaim(band.least)} to ${formatClaim(band.most)}`;
  return [...figures, range, band.within ? "Within" : { strong: share < band.least ? "Too few" : "Too many" }];
}

function distributionTable(distribution: Distribution, people: number): Block {
  const name =
    distribution.attribute === "skinTone" ? "Skin tone (Monk scale)" : ATTRIBUTE_LABELS[distribution.attribute];
  const caption = `${name} of the ${plural(people, "person", "people")} in the crew`;
  const rows = shownGroups(distribution, MOST_UNBANDED).map((group) => groupCells(group, people));
  const columns = { [name]: "wide", People: "number", Share: "number" } as const;
  const source = distribution.groups.find(({ band }) => band)?.band?.source;
  return source
    ? table(caption, { ...columns, [upperFirst(BAND_SOURCES[source])]: "number", Fit: "text" }, rows)
    : table(
        caption,
        columns,
        rows.map((cells) => cells.slice(0, 3)),
      );
}

/** Only age is drawn: its groups are digits and a dash, and other typed text could not be made safe inside an SVG. */
function ageFigure(distribution: Distribution): Block[] {
  if (distribution.attribute !== "age") return [];
  const groups = distribution.groups.map((each) => ({ ...each, group: each.group.replace(/\s+/g, " ") }));
  return [{ kind: "figure", caption: "Age of the crew", svg: compositionChart({ ...distribution, groups }) }];
}

function marketFacts({ plan: { market }, evaluation: { findings } }: ReportInput): Block {
  if (market.length === 0) return facts({ "Target market": "None is identified." });
  const shares = market.map(
    ({ attribute, group, share }) => `${ATTRIBUTE_LABELS[attribute]} ${group}: ${formatClaim(share)}`,
  );
  return facts({
    "Target market": shares.join("; "),
    "Fit to the market":
      findings.find(({ code }) => code === "unlike-market")?.message ??
      `Every group is within ${MARKET_TOLERANCE * 100} points of its share of the market.`,
  });
}

export function compositionBlocks(input: ReportInput): Block[] {
  const { people, distributions } = input.evaluation.crew;
  if (people === 0) return [];
  return [
    heading("Composition"),
    marketFacts(input),
    ...distributions.flatMap((each) => [distributionTable(each, people), ...ageFigure(each)]),
  ];
}

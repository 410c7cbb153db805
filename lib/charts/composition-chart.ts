import * as Plot from "@observablehq/plot";
import { upperFirst } from "es-toolkit";
import { formatAgainst, formatClaim, formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { Distribution, GroupCount } from "@/lib/protocol/composition";
import { sum } from "@/lib/stats/rate";
import { drawChart, emptyChart } from "./draw-chart";
import { BAND_SOURCES, shownGroups } from "./shown-groups";
import { COLOURS } from "./theme";

const ROW = 30;
const MOST_UNBANDED = 8;
const LONGEST_LABEL = 17;
const MARGINS = { marginLeft: 124, marginRight: 150, marginTop: 22, marginBottom: 26 } as const;
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

function figuresOf({ count, band }: GroupCount, people: number): string {
  const share = count / people;
  if (!band || band.within) return `${formatCount(count)} (${formatPercent(share)})`;
  const [side, limit] = share < band.least ? ["too few", band.least] : ["too many", band.most];
  return `${formatCount(count)} (${formatAgainst(share, limit)}), ${side}`;
}

export const shortened = (label: string): string =>
  [...label].length > LONGEST_LABEL ? `${[...label].slice(0, LONGEST_LABEL - 1).join("")}…` : label;

/** Each group's share of the people as a bar, over the band in which it should end. */
export function compositionChart(distribution: Distribution): string {
  const name = ATTRIBUTE_LABELS[distribution.attribute];
  const groups = shownGroups(distribution, MOST_UNBANDED);
  const people = sum(groups.map(({ count }) => count));
  if (people === 0) return emptyChart(`${name}: there is nobody to count yet.`);

  const rows = groups.map((row, y) => ({
    ...row,
    y,
    label: upperFirst(row.group),
    figures: figuresOf(row, people),
    missed: row.band?.within === false,
  }));
  const bands = rows.flatMap(({ band, y }) => (band ? { ...band, y } : []));
  const spoken = rows.map(
    ({ label, figures, band }) =>
      `${label}: ${figures}${band ? `, against ${formatClaim(band.least)} to ${formatClaim(band.most)}` : ""}.`,
  );
  const across = (half: number): Record<"y1" | "y2", (row: { y: number }) => number> => ({
    y1: ({ y }) => y - half,
    y2: ({ y }) => y + half,
  });
  const note = `Share of ${plural(people, "person", "people")}${bands[0] ? `. Boxed: ${BAND_SOURCES[bands[0].source]}` : ""}`;
  const small = { fontSize: 11, fill: COLOURS.muted } as const;

  return drawChart(`${name} of ${plural(people, "person", "people")}. ${spoken.join(" ")}`, {
    ...MARGINS,
    height: MARGINS.marginTop + rows.length * ROW + MARGINS.marginBottom,
    x: { domain: [0, 1] },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    marks: [
      Plot.gridX({ ticks: TICKS, stroke: COLOURS.grid, strokeOpacity: 1 }),
      Plot.frame({ stroke: COLOURS.grid }),
      Plot.axisX({ ...small, ticks: TICKS, tickFormat: formatClaim, label: null, tickSize: 0, tickPadding: 8 }),
      Plot.rect(bands, { x1: "least", x2: "most", ...across(0.42), fill: COLOURS.wash, stroke: COLOURS.muted }),
      Plot.rect(rows, {
        x1: 0,
        x2: ({ count }) => count / people,
        ...across(0.2),
        fill: ({ band }) => (band || bands.length === 0 ? COLOURS.accent : COLOURS.line),
      }),
      Plot.text(rows, { x: 0, y: "y", text: ({ label }) => shortened(label), textAnchor: "end", dx: -10 }),
      [false, true].map((bold) =>
        Plot.text(
          rows.filter(({ missed }) => missed === bold),
          { x: 1, y: "y", text: "figures", textAnchor: "start", dx: 12, fontWeight: bold ? 700 : 400 },
        ),
      ),
      Plot.text([note], { ...small, frameAnchor: "top-left", dy: 2 - MARGINS.marginTop }),
    ],
  });
}

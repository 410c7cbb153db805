import * as Plot from "@observablehq/plot";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import { type Breakdown, type GroupRateName, isSmall } from "@/lib/protocol/breakdown/types";
import { FACTOR_LABELS, groupLabel } from "@/lib/protocol/breakdown/wording";
import { shortened } from "./composition-chart";
import { drawChart, emptyChart } from "./draw-chart";
import { COLOURS } from "./theme";

const ROW = 28;
const MARGINS = { marginLeft: 124, marginRight: 40, marginTop: 26, marginBottom: 26 } as const;

/** Each group's rate as a dot, with a line to its upper bound, against the rate of the whole. */
export function groupChart({ by, groups }: Breakdown, name: GroupRateName, whole: number | null): string {
  const title = `${name.toUpperCase()} by ${FACTOR_LABELS[by].toLowerCase()}`;
  const rows = groups
    .flatMap(({ group, rates: { [name]: own } }) =>
      own && own.rate !== null
        ? { label: groupLabel(by, group), small: isSmall(own), rate: own.rate, end: own.upperBound }
        : [],
    )
    .map((row, y) => ({ ...row, y }));
  if (rows.length === 0) return emptyChart(`${title}: there are no trials.`);

  // A small group's bound would squeeze the rest into the margin, so it may run off the scale.
  const large = rows.filter(({ small }) => !small);
  const ends = (large.length > 0 ? large : rows).map(({ end }) => end ?? 0);
  const most = Math.min(1, 1.08 * Math.max(...ends, ...rows.map(({ rate }) => rate))) || 1;
  const bounded = rows.flatMap((row) => (row.end === null ? [] : { ...row, end: row.end }));
  const small = { fontSize: 11, fill: COLOURS.muted } as const;
  const spoken = rows.map(
    ({ label, rate, end }) =>
      `${label}: ${formatPercent(rate)}${end === null ? "" : `, at most ${formatPercent(end)}`}.`,
  );
  const line = { stroke: COLOURS.accent, strokeWidth: 1.5 } as const;

  return drawChart(`${title}. ${spoken.join(" ")} The whole: ${formatPercent(whole)}.`, {
    ...MARGINS,
    height: MARGINS.marginTop + rows.length * ROW + MARGINS.marginBottom,
    x: { domain: [0, most] },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    marks: [
      Plot.gridX({ ticks: 5, stroke: COLOURS.grid, strokeOpacity: 1 }),
      Plot.frame({ stroke: COLOURS.grid }),
      Plot.axisX({ ...small, ticks: 5, tickFormat: formatClaim, label: null, tickSize: 0, tickPadding: 8 }),
      Plot.ruleX([whole], { stroke: COLOURS.ink, strokeDasharray: "3 3" }),
      Plot.ruleY(bounded, { ...line, y: "y", x1: "rate", x2: ({ end }) => Math.min(end, most) }),
      Plot.ruleX(
        bounded.filter(({ end }) => end <= most),
        { ...line, x: "end", y1: ({ y }) => y - 0.18, y2: ({ y }) => y + 0.18 },
      ),
      Plot.text(
        bounded.filter(({ end }) => end > most),
        { ...small, x: most, y: "y", text: ({ end }) => formatPercent(end, 2), textAnchor: "start", dx: 3 },
      ),
      [false, true].map((hollow) =>
        Plot.dot(
          rows.filter((row) => row.small === hollow),
          { ...line, x: "rate", y: "y", r: 4, fill: hollow ? "white" : COLOURS.accent },
        ),
      ),
      Plot.text(rows, { x: 0, y: "y", text: ({ label }) => shortened(label), textAnchor: "end", dx: -10 }),
      Plot.text(
        [
          `Observed ${name.toUpperCase()} to its upper bound. Dashed: the whole.${large.length < rows.length ? " Hollow: a small group." : ""}`,
        ],
        {
          ...small,
          frameAnchor: "top-left",
          dy: 4 - MARGINS.marginTop,
        },
      ),
    ],
  });
}

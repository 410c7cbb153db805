import type { DecisionRule } from "@/lib/scores/selection";
import type { ChartData } from "./chart-data";
import { type ChartName, CURVE_CHARTS } from "./curve-charts";
import { CHART_FONT, CHART_WIDTH, COLOURS } from "./theme";

export const CHART_FORMATS = ["svg", "csv"] as const;
export type ChartFormat = (typeof CHART_FORMATS)[number];

const HEADING = 40;
const FOOT = 8;

/** Away from its page a chart needs a size, a title and paper of its own. `title` must not be a user's text. */
function framed(svg: string, title: string): string {
  const inner = Number(/viewBox="0 0 \d+ ([\d.]+)"/.exec(svg)![1]);
  const height = HEADING + inner + FOOT;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${CHART_WIDTH}" height="${height}" viewBox="0 0 ${CHART_WIDTH} ${height}">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" fill="white"/>`,
    `<text x="8" y="24" font-family="${CHART_FONT}" font-size="15" font-weight="600" fill="${COLOURS.ink}">${title}</text>`,
    svg.replace("<svg", `<svg y="${HEADING}" width="${CHART_WIDTH}" height="${inner}"`),
    "</svg>\n",
  ].join("\n");
}

/** A chart or its figures as a file. Null if there is nothing to draw. */
export function chartFile(
  chart: ChartName,
  format: ChartFormat,
  data: ChartData & { synthetic?: boolean },
  rule: DecisionRule,
): File | null {
  const { title, draw, hasData, csv } = CURVE_CHARTS[chart];
  if (!hasData(data)) return null;
  const name = `${data.synthetic ? "synthetic-" : ""}${chart}.${format}`;
  if (format === "csv") return new File([csv(data)], name, { type: "text/csv" });
  const svg = framed(draw(data, rule), data.synthetic ? `${title} (synthetic data)` : title);
  return new File([svg], name, { type: "image/svg+xml" });
}

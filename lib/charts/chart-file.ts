import { escape } from "es-toolkit";
import { visibleText } from "@/lib/formats/visible-text";
import type { DecisionRule } from "@/lib/scores/selection";
import type { ChartData } from "./chart-data";
import { type ChartName, CURVE_CHARTS } from "./curve-charts";
import { CHART_FONT, CHART_WIDTH, COLOURS } from "./theme";

export const CHART_FORMATS = ["svg", "csv"] as const;
export type ChartFormat = (typeof CHART_FORMATS)[number];

const HEADING = 40;
const FOOT = 8;

/** Away from its page a chart needs a size, a title and paper of its own. */
function framed(svg: string, words: string): string {
  const title = escape(visibleText(words));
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

export const csvFile = (name: string, text: string): File => new File([text], `${name}.csv`, { type: "text/csv" });

export function svgFile(name: string, svg: string, title: string): File {
  return new File([framed(svg, title)], `${name}.svg`, { type: "image/svg+xml" });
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
  const name = `${data.synthetic ? "synthetic-" : ""}${chart}`;
  if (format === "csv") return csvFile(name, csv(data));
  return svgFile(name, draw(data, rule), data.synthetic ? `${title} (synthetic data)` : title);
}

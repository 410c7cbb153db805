import * as Plot from "@observablehq/plot";
import { escape } from "es-toolkit";
import { parseHTML } from "linkedom";
import { visibleText } from "@/lib/formats/visible-text";
import { type LegendEntry, legendHeight } from "./legend";
import { CHART_FONT, CHART_WIDTH, COLOURS } from "./theme";

export const MARGINS = { marginLeft: 76, marginRight: 24, marginBottom: 48 } as const;
export const FRAME_WIDTH = CHART_WIDTH - MARGINS.marginLeft - MARGINS.marginRight;

/** The size of a chart with this legend above its frame. */
export function withLegend(entries: LegendEntry[], frameHeight = 220): { height: number; marginTop: number } {
  return { height: legendHeight(entries) + frameHeight + MARGINS.marginBottom, marginTop: legendHeight(entries) };
}

/**
 * An SVG that stands alone, in a page or a PDF: it has no style sheet or ids, and scales by its viewBox.
 * `description` is all that a screen reader gets, so it gives the figures.
 */
export function drawChart(description: string, options: Plot.PlotOptions): string {
  const { document } = parseHTML("<html></html>");
  const svg = Plot.plot({ document, width: CHART_WIDTH, ...MARGINS, ...options });

  svg.querySelector("style")?.remove();
  for (const name of ["class", "width", "height"]) svg.removeAttribute(name);
  // ARIA allows no label on a mark without a role.
  for (const mark of svg.querySelectorAll("[aria-label]")) mark.removeAttribute("aria-label");

  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    // linkedom writes an attribute as HTML, where "<" and "&" may stand as they are. XML refuses them.
    "aria-label": escape(description),
    color: COLOURS.ink,
    "font-family": CHART_FONT,
    "font-size": "12",
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  return visibleText(svg.outerHTML);
}

/** Stands in for a chart that the data cannot give, and says why. */
export function emptyChart(reason: string): string {
  return drawChart(reason, {
    height: 72,
    marginLeft: 0,
    marginRight: 0,
    marginBottom: 0,
    marks: [Plot.frame({ fill: COLOURS.wash }), Plot.text([reason], { frameAnchor: "middle", fill: COLOURS.muted })],
  });
}

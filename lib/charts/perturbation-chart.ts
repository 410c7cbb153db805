import * as Plot from "@observablehq/plot";
import { plural } from "@/lib/formats/numbers";
import { along, centreOf } from "@/lib/whitebox/perturb/geometry";
import type { Minutia, Template } from "@/lib/whitebox/template";
import type { Look } from "./legend";
import { lines, type Panel, type Place, printPanels } from "./print-panels";
import { COLOURS } from "./theme";

type Dot = NonNullable<Look["dot"]>;

const ORIGINAL: Dot = { symbol: "circle", r: 3.4, fill: "none", stroke: COLOURS.second, strokeWidth: 1 };
const PERTURBED: Dot = { symbol: "square", r: 1.7, fill: COLOURS.accent, stroke: COLOURS.accent, strokeWidth: 0.5 };
const TICK = 10;

function minutiaMarks(minutiae: Minutia[], dot: Dot, place: Place): Plot.Markish[] {
  const ticks = minutiae.map((minutia): [number, number][] => {
    const [x, y] = place(minutia);
    return [dot.r, TICK].map((length) => along({ x, y }, minutia.angle, length)).map((end) => [end.x, end.y]);
  });
  return [lines(ticks, { stroke: dot.stroke, strokeWidth: 1 }), Plot.dot(minutiae.map(place), dot)];
}

/** The paper's Figure 4: a template, and each perturbed copy over it. */
export function perturbationChart(original: Template, copies: { title: string; minutiae: Minutia[] }[]): string {
  const panel = (title: string, shown: Minutia[], over: Minutia[]): Panel => ({
    title,
    detail: plural(shown.length, "minutia", "minutiae"),
    points: [centreOf(original), ...shown],
    marks: (place) => [minutiaMarks(original.minutiae, ORIGINAL, place), minutiaMarks(over, PERTURBED, place)],
  });
  const panels = [
    panel("Original", original.minutiae, []),
    ...copies.map(({ title, minutiae }) => panel(title, minutiae, minutiae)),
  ];
  return printPanels(
    `A template and its perturbed copies. ${panels.map(({ title, detail }) => `${title}: ${detail}`).join(". ")}.`,
    [
      { dot: ORIGINAL, text: "Original minutia, with a tick for its direction" },
      { dot: PERTURBED, text: "Minutia of the perturbed copy" },
    ],
    panels,
  );
}

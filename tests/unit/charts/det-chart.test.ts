import { describe, expect, it } from "vitest";
import { detChart, detSpots } from "@/lib/charts/det-chart";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { OperatingPoint } from "@/lib/stats/types";
import { evaluation, judgedRate, point } from "../report/sample";
import { readSvg } from "./read-svg";

const THRESHOLD = 'g[stroke="white"] circle';
const EER = 'g[fill="none"][stroke-width="1.5"] path';

function at({ falseMatches, falseNonMatches, fmr, fnmr }: OperatingPoint): Partial<Evaluation> {
  return {
    fmr: { errors: falseMatches, trials: 200_000, rate: fmr },
    fnmr: { errors: falseNonMatches, trials: 1000, rate: fnmr },
  };
}

function expectAt(chart: ReturnType<typeof readSvg>, selector: string, x: string, y: string) {
  const [mark] = chart.marks(selector);
  expect(Math.abs(mark!.x - chart.xTick(x))).toBeLessThan(1);
  expect(Math.abs(mark!.y - chart.yTick(y))).toBeLessThan(1);
}

describe("the DET chart", () => {
  it("spaces its ticks by the normal quantile", () => {
    const { xTick } = readSvg(detChart(evaluation()));
    // From a table of the normal distribution.
    expect((xTick("50 %") - xTick("0.01 %")) / (xTick("50 %") - xTick("1 %"))).toBeCloseTo(3.719 / 2.3263, 3);
  });

  it("puts the threshold, the EER and the claims at their rates", () => {
    const chart = readSvg(
      detChart(
        evaluation({
          ...at(point(40, 200, 200)),
          eer: { ...point(25, 2000, 10), rate: 0.01 },
          far: judgedRate({ claim: 0.0001 }),
        }),
      ),
    );
    expectAt(chart, THRESHOLD, "0.1 %", "20 %");
    expectAt(chart, EER, "1 %", "1 %");
    const [far, frr] = chart.marks('g[stroke-dasharray="6 4"] line');
    expect(Math.abs(far!.x - chart.xTick("0.01 %"))).toBeLessThan(1);
    expect(Math.abs(frr!.y - chart.yTick("5 %"))).toBeLessThan(1);
  });

  it("puts FAR and FRR apart from the curve, with an arm to each upper bound", () => {
    const far = judgedRate({ rate: 0.0001, upperBound: 0.01 });
    const chart = readSvg(detChart(evaluation({ far, frr: judgedRate({ rate: 0.05, upperBound: 0.2 }) })));
    expectAt(chart, 'g[fill="white"][stroke="#b45309"] path', "0.01 %", "5 %");
    const [across, up] = chart.marks('g[fill="none"][stroke="#b45309"] path[transform]');
    expect(Math.abs(across!.x - chart.xTick("1 %"))).toBeLessThan(1);
    expect(Math.abs(up!.y - chart.yTick("20 %"))).toBeLessThan(1);
  });

  it("tints each axis up to 30 errors", () => {
    const chart = readSvg(detChart(evaluation({ nonMated: 300_000, mated: 3000 })));
    const [vertical, horizontal] = chart.marks('g[stroke-dasharray="2 2"] line');
    expect(Math.abs(vertical!.x - chart.xTick("0.01 %"))).toBeLessThan(1);
    expect(Math.abs(horizontal!.y - chart.yTick("1 %"))).toBeLessThan(1);
  });

  it("tells the page where a point is drawn, unless it is outside the frame", () => {
    const chart = readSvg(detChart(evaluation()));
    const [, , width, height] = chart.root.getAttribute("viewBox")!.split(" ").map(Number);
    const [spot, ...others] = detSpots(evaluation(), [point(40, 200, 200), point(0, 200_000, 0)]);
    expect(others).toEqual([]);
    expect(Math.abs(spot!.left * width! - chart.xTick("0.1 %"))).toBeLessThan(1);
    expect(Math.abs(spot!.top * height! - chart.yTick("20 %"))).toBeLessThan(1);
  });

  it("keeps the curve inside the frame", () => {
    const { root, frame } = readSvg(detChart(evaluation()));
    const paths = Array.from(root.querySelectorAll('g[stroke="#1d4ed8"] path:not([transform])'));
    const points = paths.flatMap((path) => [...path.getAttribute("d")!.matchAll(/[ML](.+?),([^MLZ]+)/g)]);
    expect(points.length).toBeGreaterThan(8);
    expect(Math.max(...points.map(([, x]) => Number(x)))).toBeCloseTo(frame.right, -0.1);
    expect(Math.min(...points.map(([, , y]) => Number(y)))).toBeCloseTo(frame.top, -0.1);
  });

  it("puts separated classes at 0, apart from the smallest measurable rate", () => {
    const perfect = point(40, 0, 0);
    const det = [point(0, 200_000, 0), perfect, point(99, 0, 1000)];
    const chart = readSvg(detChart(evaluation({ ...at(perfect), det, eer: { ...perfect, rate: 0 } })));
    expectAt(chart, THRESHOLD, "0 %", "0 %");
    expectAt(chart, EER, "0 %", "0 %");
    expect(chart.yTick("0 %") - chart.yTick("0.1 %")).toBeGreaterThan(15);
  });

  it("draws no solid curve when all scores are equal", () => {
    const [all, none] = [point(1, 200_000, 0), point(2, 0, 1000)];
    const chart = readSvg(detChart(evaluation({ ...at(all), det: [all, none], eer: { ...none, rate: 0.5 } })));
    expectAt(chart, THRESHOLD, "100 %", "0 %");
    expect(chart.texts).toContain("EER 50 %");
    expect(chart.root.querySelector('g[stroke-dasharray="1 4"] path')).not.toBeNull();
    expect(chart.root.querySelector('g[stroke-width="2"] path:not([transform])')).toBeNull();
  });

  it.each([
    [{}, "the comparisons give decisions and no scores"],
    [{ mated: 0 }, "there are no mated scores"],
    [{ nonMated: 0 }, "there are no non-mated scores"],
    [{ mated: 0, nonMated: 0 }, "there are no scores"],
  ])("names what is missing with %o", (counts, reason) => {
    expect(readSvg(detChart(evaluation({ ...counts, eer: null, det: [] }))).texts).toEqual([
      `No DET curve: ${reason}.`,
    ]);
  });

  it("is one labelled image that scales, with nothing that could clash in a page", () => {
    const svg = detChart(evaluation());
    const { root } = readSvg(svg);
    expect(root.getAttribute("role")).toBe("img");
    expect(root.getAttribute("aria-label")).toContain("EER 1.55\u00a0%");
    expect(root.getAttribute("viewBox")).toMatch(/^0 0 560 \d+$/);
    expect(root.querySelector("[aria-label], [id], style, [style]")).toBeNull();
    expect(svg).not.toContain("NaN");
  });
});

import { describe, expect, it } from "vitest";
import { bootstrapChart } from "@/lib/charts/bootstrap-chart";
import type { JudgedRate } from "@/lib/stats/types";
import { FLAWLESS, judgedRate, UNMEASURED } from "../report/sample";
import { readSvg } from "./read-svg";

const CLAIM = 'g[stroke-dasharray="6 4"] line';
const draw = (changes: Partial<JudgedRate> = {}) => readSvg(bootstrapChart(judgedRate(changes), "FRR", 0.8));

describe("the bootstrap chart", () => {
  it("marks and names the observed rate, the bound and the claim", () => {
    const { texts, marks, xTick } = draw();
    expect(texts).toEqual(
      expect.arrayContaining(["Observed FRR: 4 %", "Bootstrap bound at 80 % confidence: 5.5 %", "Claim: 5 %"]),
    );
    expect(Math.abs(marks("circle")[0]!.x - xTick("4 %"))).toBeLessThan(1);
    expect(Math.abs(marks(CLAIM)[0]!.x - xTick("5 %"))).toBeLessThan(1);
    expect(Math.abs(marks('g[stroke="#1d4ed8"] line')[0]!.x - (xTick("5 %") + xTick("6 %")) / 2)).toBeLessThan(1);
  });

  it("draws each bin as tall as its count", () => {
    const { marks, yTick } = draw();
    const counts = marks("g rect").map(({ y }) => (2000 * (yTick("0") - y)) / (yTick("0") - yTick("2,000")));
    expect(counts.map((count) => Math.round(count / 100))).toEqual([3, 22, 20, 5]);
  });

  it("says where a distant claim lies and keeps the histogram readable", () => {
    const { texts, marks, frame } = draw({ claim: 0.9 });
    expect(texts).toContain("Claim: 90 %, off the scale to the right");
    expect(marks(CLAIM)).toEqual([]);
    expect(marks("g rect").at(-1)!.x).toBeGreaterThan((frame.left + frame.right) / 2);
  });

  it.each([0.05, null])("shows a flawless test as one spike at 0, with a claim of %s", (claim) => {
    const { texts, marks, xTick } = draw({ ...FLAWLESS, claim });
    expect(texts).toContain("Deciding bound (Rule of 3): 0.303 %");
    expect(texts).toContain("FRR of a replicate (all 5,000 are 0 %)");
    expect(Math.abs(marks('g[stroke-width="16"] line')[0]!.x - xTick("0 %"))).toBeLessThan(1);
    expect(texts.filter((text) => /^[-−]/.test(text))).toEqual([]);
  });

  it("says why there is nothing to draw", () => {
    expect(draw(UNMEASURED).texts).toEqual(["No bootstrap of FRR: there are no trials."]);
    expect(draw({ distribution: null }).texts).toEqual(["No bootstrap of FRR: it needs subject ids."]);
  });
});

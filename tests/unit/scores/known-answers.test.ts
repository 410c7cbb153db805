import { describe, expect, test } from "vitest";
import { analyse } from "@/lib/protocol/analyse";
import { readScores } from "@/lib/scores/read-scores";
import { fixture, PUBLIC_DATA, publicFile } from "../../support/answers";
import { expectAnswers } from "../../support/expected";
import { settings } from "../../support/scores";

const read = (path: string, options = {}) => readScores({ path, name: path }, options);
const run = async (path: string, options) => analyse([await read(path)], settings({ replicates: 5000, ...options }));

test("a lopsided file with several attempts, eyes and failures", async () => {
  expectAnswers(await run(fixture("lopsided.csv"), { threshold: 50 }), fixture("lopsided.expected.json"));
});

describe.skipIf(!PUBLIC_DATA)("public data", () => {
  test.each([
    ["nist-bssr1/finger-left.csv", "nist-bssr1/finger-left", { threshold: 40 }],
    ["nist-bssr1/face-G.csv", "nist-bssr1/face-G", { threshold: 76 }],
    ["bob/dev-4col.txt", "bob/dev-4col", { threshold: -0.0048305 }],
    ["bob/dev-5col.txt", "bob/dev-4col", { threshold: -0.0048305 }],
    ["bob/scores-ztnorm-dev", "bob/scores-ztnorm-dev", { threshold: -0.73378257, scoreDirection: "distance" }],
  ])("%s", async (file, answers, options) => {
    expectAnswers(await run(publicFile(file), options), publicFile(`${answers}.expected.json`));
  });

  test("bob's CSV leaves attack rows out", async () => {
    expect(await run(publicFile("bob/vuln-scores-dev.csv"), {})).toMatchObject({
      mated: 5000,
      nonMated: 5000,
      rows: { read: 15_000, attack: 5000 },
    });
  });

  test("bob's two columns give Idiap's rates, and support nothing", async () => {
    expect(await run(publicFile("bob/dev-1.txt"), { threshold: -0.008025286, far: 0.5 })).toMatchObject({
      fmr: { errors: 31, trials: 495 },
      fnmr: { errors: 28, trials: 451 },
      rows: { failed: 54 },
      far: { upperBound: null, verdict: "inconclusive" },
    });
  });

  test("pyeer's two lists give bob.measure's EER", async () => {
    const tables = [
      await read(publicFile("pyeer/exp1_true.txt"), { listOf: "mated" }),
      await read(publicFile("pyeer/exp1_false.txt"), { listOf: "non-mated" }),
    ];
    const { mated, nonMated, eer } = analyse(tables, settings());
    expect([mated, nonMated]).toEqual([2793, 4950]);
    expect(eer.rate).toBeCloseTo(0.080963, 6);
  });
});

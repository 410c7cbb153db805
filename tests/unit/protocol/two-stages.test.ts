import { expect, test } from "vitest";
import { recordsSchema } from "@/lib/protocol/campaign";
import { evaluate } from "@/lib/protocol/evaluate";
import { subsampledMean } from "@/lib/protocol/third-party/subsample";
import { readScores } from "@/lib/scores/read-scores";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { SIGNED, soundCampaign } from "../../support/campaign";
import { sourceOf } from "../../support/files";
import { tableOf } from "../../support/scores";
import { matcherScores } from "../../support/vendor-set";

// 530 subjects make 140,185 pairs, whose Rule of 3 floor is 0.00214 %.
const CLAIM = 0.000025;
const [CREW, VENDOR] = [matcherScores(246, 1, 1), matcherScores(530, 1, 2)];
const TABLES = { crew: tableOf(CREW), vendor: tableOf(VENDOR) };
const RELEVANT = [{ code: "vendor-data", text: "The same sensor and SDK", ...SIGNED }];

function run({ crew = TABLES.crew, vendor = TABLES.vendor, justifications = RELEVANT, claim = CLAIM, ...plan } = {}) {
  const campaign = {
    ...recordsSchema.parse({ justifications }),
    plan: { ...soundCampaign(2, 1).plan, offlineOnly: true, claims: { far: claim, frr: null }, ...plan },
    crew: [],
    log: [],
  };
  const asTable = (given) => (Array.isArray(given) ? tableOf(given) : given);
  const evaluation = evaluate(campaign, [asTable(crew)], undefined, vendor ? [asTable(vendor)] : []);
  const unmet = evaluation.twoStage?.checks.flatMap(({ code, met }) => (met ? [] : code));
  return { ...evaluation, unmet, verdict: evaluation.far.verdict, said: evaluation.far.reasons.join(" ") };
}

const number = (code: string) => Number(code.slice(1));
/** The first transaction of each of `count` people against their own partner. */
const isPicked = (count: number) => (row) =>
  row.transaction === "1" && number(row.probe) < count && number(row.reference) === number(row.probe) + 100;
const withScore = (rows, count: number, score = 70) =>
  rows.map((row) => (isPicked(count)(row) ? { ...row, score } : row));
const rescored = (change) => VENDOR.map((row) => ({ ...row, score: change(row.score, row) }));
const first = (people: number) => (row) => number(row.probe) < people && number(row.reference) < people;

test("both stages support a claim that the crew alone cannot, and no figure of the crew's moves", () => {
  const [alone, staged] = [run({ vendor: null }), run()];
  expect(alone).toMatchObject({ verdict: "inconclusive", unmet: ["vendor-set"] });
  expect(alone.said).toMatch(/Stage 1.* is met\. Stage 2.* is not met\. .*530 subjects/);
  expect(staged).toMatchObject({ verdict: "supported", unmet: [], twoStage: { outcome: "met", crewSubjects: 246 } });
  expect(staged.said).toMatch(/rests on the vendor's data.*offline scores alone/);
  expect(staged.twoStage.vendor).toMatchObject({
    subjects: 530,
    subsample: { people: 246, mean: 0 },
    far: { trials: 530 * 529, upperBound: 3 / 140_185, ruleOfThirty: { lacking: 30 } },
  });
  expect(staged.far).toMatchObject({ trials: 246 * 245, upperBound: 3 / 30_135 });
  for (const key of ["fmr", "fnmr", "det", "crew", "rows", "frr"]) expect(staged[key]).toEqual(alone[key]);
  const tooSmall = ({ findings }) => findings.some(({ code }) => code === "crew-too-small");
  expect([tooSmall(alone), tooSmall(staged)]).toEqual([true, false]);
});

test("a crew that is large enough needs no second stage, and a claim of 0.01 % has none", () => {
  const large = run({ crew: TABLES.vendor, vendor: null });
  expect(large).toMatchObject({ verdict: "supported", twoStage: { outcome: "crew-alone" } });
  expect(large.said).toContain("needs no second stage");
  expect(run({ claim: 0.0001 })).toMatchObject({ verdict: "supported", twoStage: null });
});

test("stage 1 needs 246 subjects even where fewer would bound 0.01 %, and complete evidence", () => {
  const profile = { ...soundCampaign(2, 1).plan.profile, confidence: 0.8 };
  expect(run({ crew: CREW.filter(first(245)), profile })).toMatchObject({
    verdict: "inconclusive",
    unmet: ["crew-size"],
  });
  expect(run({ crew: CREW.filter((row) => !isPicked(3)(row)) })).toMatchObject({
    verdict: "inconclusive",
    unmet: ["crew-bound"],
  });
});

test("stage 2 outweighs errors of the crew that chance explains, and no more", () => {
  // The claim expects 6.03 errors in 241,080 trials. P(10 or more) is 8.6 %, and P(11 or more) is 4.4 %.
  const crew = matcherScores(246, 4, 1);
  const byChance = run({ crew: withScore(crew, 10) });
  expect(byChance).toMatchObject({ verdict: "supported", unmet: [] });
  expect(byChance.said).toContain("is above the claimed");
  expect(run({ crew: withScore(crew, 11) })).toMatchObject({ verdict: "not-supported", unmet: ["crew-agrees"] });
  expect(run({ crew: withScore(crew, 11, NaN) })).toMatchObject({ verdict: "inconclusive", unmet: ["crew-agrees"] });
});

test("a set with more errors than stage 1 allows is inconsistent, whatever the order of its rows", () => {
  const vendor = withScore(VENDOR, 60);
  const { twoStage, ...result } = run({ vendor });
  expect(result).toMatchObject({ verdict: "not-supported", unmet: ["vendor-consistent", "vendor-bound"] });
  expect(twoStage.vendor.subsample.mean / (60 / (530 * 529))).toBeCloseTo(1, 1);
  expect(twoStage.vendor.far.ruleOfThirty.status).toBe("met");
  expect(run({ vendor: vendor.toReversed() }).twoStage).toEqual(twoStage);
});

test("a sub-sample of two people meets the one matching pair of three in a third of the draws", () => {
  const row = (others, errors) => ({
    others: Int32Array.from(others),
    trials: Int32Array.of(1, 1),
    errors: Int32Array.from(errors),
  });
  const people = [row([1, 2], [1, 0]), row([0, 2], [1, 0]), row([0, 1], [0, 0])];
  expect(Math.abs(subsampledMean(people, 2, DEFAULT_METHOD) - 1 / 3)).toBeLessThan(0.1);
  expect(subsampledMean(people, 1, DEFAULT_METHOD)).toBeNull();
});

const scoreOf = (probe: number, reference: number) => VENDOR[probe * 530 + reference].score;
const renamed = (code: string) => `V${529 - number(code)}`;
const withCrew = (row) =>
  first(246)(row) ? { ...row, score: CREW[number(row.probe) * 246 + number(row.reference)].score } : row;

test.each<[string, () => unknown[], string]>([
  ["its matches deleted", () => VENDOR.filter((row) => !isPicked(6)(row)), "vendor-bound"],
  ["its matches blanked", () => withScore(VENDOR, 6, NaN), "vendor-bound"],
  ["529 subjects and rows given twice", () => [...VENDOR.filter(first(529)), ...VENDOR.slice(0, 500)], "vendor-size"],
  [
    "transactions repeated under new ids",
    () => [...VENDOR, ...VENDOR.slice(0, 5300).map((row) => ({ ...row, transaction: "2" }))],
    "vendor-copies",
  ],
  [
    "subjects cloned",
    () =>
      rescored((score, row) => {
        const [probe, reference] = [number(row.probe) % 400, number(row.reference) % 400];
        return probe === reference ? score : scoreOf(probe, reference);
      }),
    "vendor-copies",
  ],
  [
    "invented subjects who match nobody",
    () => rescored((score, row) => (first(500)(row) || score > 50 ? score : 1)),
    "vendor-size",
  ],
  [
    "invented subjects without mated scores",
    () => VENDOR.filter((row) => first(500)(row) || row.score < 50),
    "vendor-size",
  ],
  ["every score shifted down", () => rescored((score) => score - 5), "vendor-scale"],
  [
    "only its non-mated scores shifted down",
    () => rescored((score) => (score < 50 ? score - 1 : score)),
    "vendor-scale",
  ],
  [
    "mated scores that the threshold rejects",
    () => rescored((score) => (score > 50 ? score - 20 : score)),
    "vendor-scale",
  ],
  ["distances for similarities", () => rescored((score) => 100 - score), "vendor-scale"],
  ["the crew's scores among others", () => VENDOR.map(withCrew), "vendor-copies"],
  [
    "the crew's scores under other codes",
    () => VENDOR.map(withCrew).map((row) => ({ ...row, probe: renamed(row.probe), reference: renamed(row.reference) })),
    "vendor-copies",
  ],
])("a set with %s supports nothing", (_, vendor, code) => {
  const { verdict, unmet } = run({ vendor: vendor() });
  expect(verdict).toBe("inconclusive");
  expect(unmet).toContain(code);
});

test("what is not taken for a real subject or capture helps no bound", () => {
  // 0.002 % needs 549 subjects, and 19 of these match nobody.
  const inert = matcherScores(549, 1, 2).map((row) => (first(530)(row) || row.score > 50 ? row : { ...row, score: 1 }));
  expect(run({ vendor: inert, claim: 0.00002 })).toMatchObject({ verdict: "inconclusive", unmet: ["vendor-bound"] });

  // Three errors in 280,370 trials are bounded by 0.0028 %, and in 386,170 by 0.0020 %.
  const vendor = withScore(VENDOR, 3);
  const blanks = VENDOR.slice(0, 530 * 200).map((row) => ({
    ...row,
    transaction: "2",
    score: row.score > 50 ? 90 : 1,
  }));
  for (const rows of [vendor, [...vendor, ...blanks]])
    expect(run({ vendor: rows })).toMatchObject({ verdict: "inconclusive", unmet: ["vendor-bound"] });
});

test("rows given again do not dilute a set that has no ids, or only a few scores", () => {
  const again = (rows) => [
    ...withScore(rows, 3),
    ...rows.slice(530 * 200).map((row) => ({ ...row, transaction: "2" })),
  ];
  const coarse = (rows) => rows.map((row) => ({ ...row, score: 10 * Math.floor(row.score / 10) }));
  for (const sets of [
    { vendor: again(VENDOR).map((row) => ({ ...row, transaction: "" })) },
    { vendor: again(coarse(VENDOR)), crew: coarse(CREW) },
  ])
    expect(run(sets)).toMatchObject({ verdict: "inconclusive", unmet: ["vendor-copies"] });
});

test("an honest set of coarse distances is not taken for a copy", () => {
  const coarse = (rows) => rows.map((row) => ({ ...row, score: 100 - Math.round(row.score) }));
  expect(run({ crew: coarse(CREW), vendor: coarse(VENDOR), scoreDirection: "distance" })).toMatchObject({
    verdict: "supported",
  });
});

test("a set needs subject ids, and a record of its relevance", async () => {
  const bare = await readScores(sourceOf("-1 10\n-1 20\n1 90\n"), {});
  const unnamed = run({ vendor: bare });
  expect(unnamed.verdict).toBe("inconclusive");
  expect(unnamed.unmet).toEqual(expect.arrayContaining(["vendor-size", "vendor-bound"]));
  expect(run({ justifications: [] })).toMatchObject({ verdict: "inconclusive", unmet: ["vendor-relevant"] });
});

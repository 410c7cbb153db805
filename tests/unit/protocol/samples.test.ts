import { expect, test } from "vitest";
import { analyse } from "@/lib/protocol/analyse";
import { evaluate } from "@/lib/protocol/evaluate";
import { harnessList } from "@/lib/protocol/harness-list";
import { readScores } from "@/lib/scores/read-scores";
import { writeParquet } from "@/lib/scores/write-parquet";
import { writeScoreFile } from "@/lib/scores/write-score-file";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { attempt, DAY, findingsOf, soundCampaign, START } from "../../support/campaign";
import { sourceOf } from "../../support/files";
import { tableOf } from "../../support/scores";

/** With one false accept and one false reject, and a sample id on each row of the log. */
function labWithSamples() {
  const lab = soundCampaign();
  lab.score("P03", "2", "P04").score = 70;
  lab.reject("P05", "1");
  for (const row of lab.log) row.sampleId = `${row.subject}/${row.kind === "enrol" ? "ref" : row.transaction}`;
  return lab;
}

const FILES = {
  probes: ["reference_subject,sample_id,score", (row) => `${row.reference},${row.probe}/${row.transaction}`],
  references: [
    "Reference sample,probe_subject,transaction,score",
    (row) => `${row.reference}/ref,${row.probe},${row.transaction}`,
  ],
  both: ["reference_sample_id,sample_id,score", (row) => `${row.reference}/ref,${row.probe}/${row.transaction}`],
};

function read(lab, [header, sides] = FILES.both) {
  return readScores(sourceOf([header, ...lab.scores.map((row) => `${sides(row)},${row.score}`)].join("\n")));
}

test.each(Object.entries(FILES))("scores that name %s by sample give what subject codes give", async (_, file) => {
  const lab = labWithSamples();
  const table = await read(lab, file);
  const expected = lab.evaluate();
  expect(expected).toMatchObject({ far: { errors: 1, trials: 30 * 29 * 5 }, frr: { errors: 1 }, findings: [] });
  expect(evaluate(lab.campaign(), [table])).toEqual(expected);

  const parquet = sourceOf("", "scores.parquet");
  await writeParquet(table, parquet.path);
  for (const source of [sourceOf([...writeScoreFile(table)].join("")), parquet])
    expect(evaluate(lab.campaign(), [await readScores(source)])).toEqual(expected);
});

test("a sample that the log lacks, or gives to two people, is left out", async () => {
  const lab = labWithSamples();
  const table = await read(lab);
  lab.logged("P01", "1").sampleId = "P02/1";
  const evaluation = evaluate(lab.campaign(), [table]);
  expect(evaluation.far).toMatchObject({ trials: 29 * 148, verdict: "inconclusive" });
  expect(Object.keys(findingsOf(evaluation))).toEqual([
    "missing-comparisons",
    "online-offline-mismatch",
    "unlogged-comparison",
  ]);
});

test("rejections that are cut from the log hold FRR back, though their samples name nobody", async () => {
  const lab = labWithSamples();
  for (const { subject } of lab.crew) lab.reject(subject, "1");
  lab.log = lab.log.filter(({ outcome }) => outcome !== "reject");
  expect(evaluate(lab.campaign(), [await read(lab)]).frr).toMatchObject({ errors: 0, verdict: "inconclusive" });
});

test("without a log, samples give no rate", async () => {
  const lab = labWithSamples();
  const table = await read(lab);
  const { far, frr } = evaluate({ ...lab.campaign(), log: [], crew: [] }, [table]);
  expect([far.trials, frr.trials]).toEqual([0, 0]);
  const settings = { threshold: 50, claims: lab.plan.claims, method: DEFAULT_METHOD };
  expect(() => analyse([table], settings)).toThrow("was not read");
});

const linesOf = (lab, tables) => [...harnessList(lab.campaign(), tables)].join("").trimEnd().split("\n");

test.each([false, true])("a harness that fills in the list leaves nothing missing (one-way: %s)", async (oneWay) => {
  const lab = labWithSamples();
  lab.plan.oneWay = oneWay;
  lab.log.push(attempt("P01", { transaction: "1", attempt: 2, outcome: "fta", time: START + DAY + 1000 }));
  const [header, ...lines] = linesOf(lab, []);
  expect(lines).toHaveLength(150 + (150 * 29) / (oneWay ? 2 : 1));
  expect(lines).toContain("P02,right-index,P02/ref,P01,right-index,3,1,P01/3,");
  const filled = lines.map((line) => {
    const [reference, , , probe, , transaction] = line.split(",");
    return line + lab.score(probe, transaction, reference).score;
  });
  const table = await readScores(sourceOf([header, ...filled].join("\n")));
  expect(evaluate(lab.campaign(), [table]).findings).toEqual([]);
  expect(linesOf(lab, [table])).toEqual([header]);
});

test("the list of what is missing has absent and failed comparisons", () => {
  const lab = labWithSamples();
  lab.score("P07", "2", "P09").score = NaN;
  const absent = [lab.score("P01", "1"), lab.score("P02", "5", "P30")];
  expect(linesOf(lab, [tableOf(lab.scores.filter((row) => !absent.includes(row)))]).slice(1)).toEqual([
    "P01,right-index,P01/ref,P01,right-index,1,1,P01/1,",
    "P30,right-index,P30/ref,P02,right-index,5,1,P02/5,",
    "P09,right-index,P09/ref,P07,right-index,2,1,P07/2,",
  ]);
});

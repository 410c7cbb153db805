import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recordsSchema } from "@/lib/protocol/campaign";
import { evaluate } from "@/lib/protocol/evaluate";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import { unzipFolder } from "@/lib/protocol/folder/unzip-folder";
import { zipFolder } from "@/lib/protocol/folder/write-folder";
import { syntheticCampaign } from "@/lib/protocol/synthetic/campaign";
import { readScores } from "@/lib/scores/read-scores";
import { fixture } from "../../support/answers";
import { attempt, findingsOf, member, SIGNED, soundCampaign } from "../../support/campaign";
import { refusalOf, scratchFolder, sourceOf } from "../../support/files";
import { tableOf } from "../../support/scores";

async function open(path: string) {
  const { campaign, scoreFiles, scoreOptions } = await readFolder(path);
  return { campaign, tables: await Promise.all(scoreFiles.map((file) => readScores(file, scoreOptions(file)))) };
}

async function exported(contents) {
  const [zip, path] = [sourceOf("", "folder.zip"), scratchFolder()];
  await zipFolder(contents, zip.path);
  await unzipFolder(zip, path);
  return path;
}

async function expectRoundTrip({ campaign, tables }, parquetAbove?: number) {
  const path = await exported({ campaign, tables, parquetAbove });
  const files = readdirSync(path).map((name) => ({ name, text: readFileSync(join(path, name), "utf8") }));
  const back = await open(path);
  expect(back.campaign).toEqual(campaign);
  const evaluation = evaluate(campaign, tables);
  expect(JSON.stringify(evaluate(back.campaign, back.tables))).toBe(JSON.stringify(evaluation));
  return { files, evaluation };
}

test("a folder holds every input of the demo, and every kind of record", async () => {
  const demo = syntheticCampaign("2027-03-01");
  // The demo's log names its subjects, so it has no need of these.
  const [device, start] = ["D1", "2027-01-04T09:00:00Z"];
  const placing = {
    sessions: [{ subject: demo.campaign.crew[0].subject, device, start, end: null }],
    clockOffsets: [{ device, aheadSeconds: 2.5, reason: "Checked" }],
    rowDecisions: [{ device, times: [start], reason: "Staff", ...SIGNED }],
  };
  const parsed = recordsSchema.parse(placing);
  for (const key of Object.keys(placing)) demo.campaign[key] = parsed[key];
  for (const [key, blank] of Object.entries(recordsSchema.parse({})))
    expect(demo.campaign[key], key).not.toEqual(blank);
  const { evaluation } = await expectRoundTrip(demo);
  expect(evaluation).toMatchObject({
    synthetic: true,
    crew: { people: 246 },
    far: { verdict: "supported" },
    frr: { verdict: "supported" },
  });
  expect(Object.keys(findingsOf(evaluation))).toEqual(
    expect.arrayContaining(["build-differs", "no-consent", "session-gap"]),
  );
});

test("and of the faulty campaign, with its scores as CSV or as Parquet", async () => {
  const faulty = await open(fixture("faulty-campaign"));
  await expectRoundTrip(faulty);
  expect((await expectRoundTrip(faulty, 0)).files.map(({ name }) => name)).toContain("scores.parquet");
});

test("a file added to an export is questioned like any other", async () => {
  const path = await exported({ campaign: soundCampaign(2).campaign(), tables: [] });
  writeFileSync(join(path, "scores.csv"), "reference_subject,probe_subject,score\nP01,P02,-1\n");
  expect((await refusalOf(open(path))).question.option).toBe("failureScore");
});

test("awkward text comes back unchanged, and never opens as a formula", async () => {
  const lab = soundCampaign(4);
  const codes = ["=1+1", "'=x", "-7", "@a", "#1", 'a,"b";c', "007", "7", "李", "__proto__"];
  lab.crew.push(
    ...codes.map((subject) =>
      member(subject, { ethnicity: subject, accent: "none", age: "undisclosed", instances: ["Left Thumb", "+x"] }),
    ),
  );
  lab.log.push(
    ...codes.map((subject) =>
      attempt(subject, { kind: "enrol", transaction: subject, device: subject, score: -1e-7, durationMs: 1234.5 }),
    ),
  );
  lab.scores.push(
    ...codes.map((reference, at) => ({ ...lab.scores[0], reference, score: [-1, NaN, 3.4e38, 1e-300][at % 4] })),
  );
  const { files } = await expectRoundTrip({
    campaign: lab.campaign(),
    tables: [tableOf(lab.scores), tableOf(lab.scores.slice(0, 5))],
  });
  for (const { name, text } of files.slice(1)) expect(text, name).not.toMatch(/(^|,)"?([=+@]|-7)/m);
});

test.each([
  ["decisions", "reference_subject,probe_subject,decision\nA,A,accept\nB,A,reject\nA,B,fta\n"],
  ["scores without subjects", "1 60\n-1 2.5\n-1 nan\n"],
  ["attack rows", "bio_ref_subject_id,probe_subject_id,probe_attack_type,score\nA,A,,60\nA,A,print,70\nB,A,,1\n"],
])("%s survive", async (_, text) => {
  const campaign = { ...soundCampaign(2).campaign(), crew: [], log: [] };
  for (const parquetAbove of [undefined, 0])
    await expectRoundTrip({ campaign, tables: [await readScores(sourceOf(text))] }, parquetAbove);
});

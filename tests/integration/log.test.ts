import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import * as services from "@/lib/services/registry";
import { fixture } from "../support/answers";
import { expectAnswers } from "../support/expected";
import { ended, freshEvaluation, history, importFile, newCampaign, sha256, useLab } from "./support/lab";
import { crewedCampaign, importLog, LOG_ROWS, logFile, loggedCampaign } from "./support/logs";
import { PLAN, SCORES } from "./support/samples";
import { cem, eve, mia, rita } from "./support/users";

useLab();

const REJECTED = { subject: "B", instance: "", transaction: "2" };
const codesOf = async (campaignId: string) => (await freshEvaluation(campaignId)).findings.map(({ code }) => code);

test.each(["clean-campaign", "faulty-campaign"])(
  "%s, imported file by file, gives its expected answers",
  async (name) => {
    const { profile, ...plan } = JSON.parse(await readFile(fixture(name, "campaign.json"), "utf8"));
    expect(profile).toBe(PLAN.profile.id);
    const campaignId = await newCampaign({ ...plan, offlineOnly: false });
    for (const [file, kind] of [
      ["crew.csv", "crew"],
      ["transactions.csv", "log"],
      ["scores.csv", "scores"],
    ] as const)
      expect(await importFile(campaignId, await readFile(fixture(name, file)), file, kind)).toMatchObject({
        failure: null,
      });
    expectAnswers(await freshEvaluation(campaignId), fixture(`${name}.expected.json`));
  },
);

test("overlapping exports count each attempt once, and one that contradicts them is refused", async () => {
  const campaignId = await crewedCampaign();
  await importLog(campaignId, LOG_ROWS.slice(0, 5), "monday.csv");
  await importLog(campaignId, LOG_ROWS.slice(2), "tuesday.csv");
  expect(await freshEvaluation(campaignId)).toMatchObject({
    frr: { errors: 1, trials: 3 },
    ftar: { errors: 1, trials: 4 },
    fter: { errors: 0, trials: 2 },
    rows: {
      log: {
        read: 10,
        used: 6,
        leftOut: [
          { reason: "duplicate", rows: 3 },
          { reason: "practice", rows: 1 },
        ],
      },
    },
  });

  const { failure } = await importLog(campaignId, [LOG_ROWS[6].replace("reject", "accept")], "kinder.csv");
  expect(failure.problems).toMatchObject([
    { file: "kinder.csv", line: 2, cause: expect.stringContaining("line 6 of tuesday.csv") },
  ]);
});

test("of two contradicting logs that arrive together, one gets in", async () => {
  const campaignId = await crewedCampaign();
  const jobs = await Promise.all(
    ["accept", "fta"].map((outcome) => importLog(campaignId, [LOG_ROWS[6].replace("reject", outcome)])),
  );
  expect(jobs.map(({ state }) => state).sort()).toEqual(["done", "failed"]);
});

test("a log or scores freeze the plan, a crew file does not, and a pilot's scores never count", async () => {
  const frozenAt = async (campaignId: string) => (await services.getCampaign(mia, { campaignId })).frozenAt;
  const [logged, scored, campaignId] = [await crewedCampaign(), await newCampaign(), await newCampaign()];
  expect(await frozenAt(logged)).toBeNull();
  await importLog(logged);
  await importFile(scored, SCORES);
  expect([await frozenAt(logged), await frozenAt(scored)]).toEqual([expect.any(Date), expect.any(Date)]);

  await services.startPilot(mia, { campaignId });
  await importFile(campaignId, SCORES);
  expect(await frozenAt(campaignId)).toBeNull();
  await services.beginCollection(mia, { campaignId });
  expect((await freshEvaluation(campaignId)).far.trials).toBe(0);
  await importFile(campaignId, SCORES.replace("55", "45"));
  expect((await freshEvaluation(campaignId)).far).toMatchObject({ errors: 0, trials: 6 });
  expect((await services.listImports(mia, { campaignId })).imports).toMatchObject([{ pilot: false }, { pilot: true }]);
});

test("the score reader knows the roster, and asks about codes that nearly match it", async () => {
  const campaignId = await crewedCampaign();
  const { id: jobId, failure } = await importFile(campaignId, SCORES.toLowerCase());
  expect(failure.question.option).toBe("codes");
  await ended(campaignId, await services.answerImportQuestion(eve, { campaignId, jobId, answer: "loose" }));
  expect((await freshEvaluation(campaignId)).far).toMatchObject({ errors: 1, trials: 2 });
});

test("transactions are listed with their attempts, source and status, filtered and counted", async () => {
  const campaignId = await loggedCampaign();
  const list = (query = {}) => services.listTransactions(cem, { campaignId, ...query });
  const { transactions, ...page } = await list({ chosen: { subject: ["B"], kind: ["mated"] } });
  expect(page).toMatchObject({ total: 6, matching: 2 });
  expect(Object.fromEntries(page.facets.kind)).toEqual({ enrol: 1, practice: 1, mated: 2 });
  expect(transactions).toMatchObject([
    {
      time: Date.parse("2027-03-02T10:05+01:00"),
      accepted: true,
      attempts: [
        { outcome: "fta", file: "log.csv", line: 6 },
        { outcome: "accept", line: 7 },
      ],
    },
    { transaction: "2", accepted: false },
  ]);
  expect((await list({ chosen: { device: ["D1"] } })).transactions).toMatchObject([{ subject: "A" }, { subject: "A" }]);
  expect((await list({ chosen: { status: ["practice"] } })).transactions).toMatchObject([{ leftOut: "practice" }]);
  expect(await list({ chosen: { status: ["counts"], outcome: ["rejected"] } })).toMatchObject({
    transactions: [REJECTED],
  });
  expect(await list({ search: "b" })).toMatchObject({ matching: 4 });

  const filter = { chosen: { kind: ["mated"] }, sort: "-status" as const };
  expect((await list(filter)).transactions[0]).toMatchObject(REJECTED);
  expect((await list({ sort: "-subject" })).transactions.map(({ subject }) => subject).join("")).toBe("BBBBAA");
  const file = await services.exportTransactions(cem, { campaignId, search: "b", ...filter });
  const lines = (await file.text()).trim().split("\n");
  expect(lines[0]).toMatch(/^Time \(Europe\/Berlin\),Subject,/);
  expect(lines.slice(1).map((line) => line.split(",").slice(1, 7).join())).toEqual([
    "B,,mated,2,1,reject",
    "B,,mated,1,1,fta",
    "B,,mated,1,2,accept",
  ]);
});

test("a long log comes in pages, and a page beyond the end is the last", async () => {
  const campaignId = await crewedCampaign();
  await importLog(
    campaignId,
    range(1, 61).map((n) => `2027-03-01 09:00,D1,A,practice,${n},1,accept,500`),
  );
  const { page, pages, transactions } = await services.listTransactions(cem, { campaignId, page: 9 });
  expect([page, pages, transactions.length, transactions[0].transaction]).toEqual([2, 2, 10, "51"]);
});

test("an exclusion needs a reason, leaves the rates with it put back in view, and can be undone", async () => {
  const campaignId = await loggedCampaign();
  const before = await freshEvaluation(campaignId);
  const exclude = (changes = {}) =>
    services.excludeTransaction(eve, { campaignId, ...REJECTED, reason: "Dropped the phone", ...changes });
  await expect(exclude({ reason: " " })).rejects.toMatchObject({ fields: { reason: "Give a reason" } });
  await expect(exclude({ reason: "Brambleton dropped it" })).rejects.toThrow("Leave out their name");
  await expect(exclude({ transaction: "3" })).rejects.toMatchObject({ code: "not-found" });
  const { exclusionId } = await exclude();
  await expect(exclude({ reason: "Another" })).rejects.toMatchObject({ code: "conflict" });

  expect(await freshEvaluation(campaignId)).toMatchObject({
    frr: { errors: 0, trials: 2 },
    withExcluded: { frr: { errors: 1, trials: 3 } },
  });
  expect((await history(campaignId))[0]).toMatchObject({ action: "exclude-transaction", reason: "Dropped the phone" });

  const { campaignId: other } = await services.createCampaign(rita, { plan: PLAN });
  await expect(
    services.restoreTransaction(rita, { campaignId: other, exclusionId, reason: "No" }),
  ).rejects.toMatchObject({ code: "not-found" });
  await services.restoreTransaction(eve, { campaignId, exclusionId, reason: "It was another session" });
  expect(await freshEvaluation(campaignId)).toEqual(before);
});

test("an observation is timed in the campaign's zone, raises its finding, and is removed with a reason", async () => {
  const campaignId = await loggedCampaign();
  const record = (changes = {}) =>
    services.recordObservation(eve, {
      campaignId,
      subject: "B",
      at: "2027-03-02T10:05",
      kind: "help-given",
      ...changes,
    });
  await expect(record({ subject: "Z" })).rejects.toMatchObject({ fields: { subject: expect.any(String) } });
  for (const at of ["", "2027-02-30T10:05", "2027-03-02"])
    await expect(record({ at })).rejects.toMatchObject({ fields: { at: expect.any(String) } });
  const { observationId } = await record();
  expect((await services.listAnnotations(cem, { campaignId })).observations).toMatchObject([
    { at: new Date("2027-03-02T09:05Z") },
  ]);
  expect(await codesOf(campaignId)).toContain("evaluator-stepped-in");

  await services.removeObservation(eve, { campaignId, observationId, reason: "Wrong campaign" });
  expect(await codesOf(campaignId)).not.toContain("evaluator-stepped-in");
  expect((await history(campaignId))[0]).toMatchObject({ before: { kind: "help-given" }, reason: "Wrong campaign" });
});

test("of two people who justify one finding, the second gets a conflict, even after it was taken back", async () => {
  const campaignId = await loggedCampaign();
  const justify = (who, version: number, text: string) =>
    services.justifyFinding(who, { campaignId, code: "no-consent", version, text });
  const stored = async () => (await freshEvaluation(campaignId)).findings.find(({ code }) => code === "no-consent");
  expect(await justify(mia, 0, "On paper")).toEqual({ version: 1 });
  await expect(justify(eve, 0, "Lost")).rejects.toMatchObject({ code: "conflict" });
  expect(await stored()).toMatchObject({ level: "violation", justification: "On paper" });

  await justify(mia, 1, "");
  expect(await stored()).toMatchObject({ justification: null });
  await justify(mia, 2, "In the safe");
  await expect(justify(eve, 1, "Lost")).rejects.toMatchObject({ code: "conflict" });
});

test("the PDF gives the log's results, exclusions, amendments, justifications and the log's hash", async () => {
  const campaignId = await loggedCampaign();
  await services.excludeTransaction(eve, { campaignId, ...REJECTED, reason: "Dropped the phone" });
  await services.justifyFinding(mia, { campaignId, code: "no-consent", version: 0, text: "Kept on paper" });
  const { version, plan } = await services.getCampaign(mia, { campaignId });
  await services.updatePlan(mia, { campaignId, version, plan: { ...plan, threshold: 60 }, reason: "Retuned" });
  await freshEvaluation(campaignId);

  const input = await (await services.exportDraft(cem, { campaignId })).arrayBuffer();
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: Buffer.from(input), encoding: "utf8" }).replace(
    /\s+/g,
    " ",
  );
  for (const expected of [
    "(FTER) 0 % (0 of 2)",
    "(FTAR) 33.3 % (1 of 3)",
    "GFRR = FTER + (1 − FTER) × FRR",
    "The shortest gap was 25 h 0 min",
    "Verification 3 600 ms 700 ms 700 ms None",
    "25 % (1 of 4)",
    "B, transaction 2 Dropped the phone",
    "Threshold: 50 → 60",
    "Retuned",
    "): Kept on paper",
    "Left out: Excluded by an evaluator 1",
  ])
    expect(text).toContain(expected);
  expect(text.replaceAll(" ", "")).toContain(`log.csvSHA-256${sha256(logFile())}`);
  expect(text).toMatch(/Date of this draft \d{4}-\d\d-\d\d/);
  expect(text).not.toContain("synthetic");
});

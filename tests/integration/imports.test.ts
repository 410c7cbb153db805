import { readdir, readFile, utimes } from "node:fs/promises";
import { expect, test } from "vitest";
import { uploads } from "@/db/schema/imports";
import { storedPath, uploadPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import { sweep } from "@/lib/platform/sweep";
import * as services from "@/lib/services/registry";
import { ended, freshEvaluation, history, importFile, newCampaign, sha256, upload, useLab } from "./support/lab";
import { AMBIGUOUS_SCORES, PLAN, scoreFile, SCORES } from "./support/samples";
import { cem, eve, mia, rita } from "./support/users";

useLab();

const kind = "scores";
const importsOf = async (campaignId: string) => (await services.listImports(mia, { campaignId })).imports;
const stored = () => readdir(platform().folder.files);
const temporary = () => readdir(platform().folder.temporary);

test("a file is stored, audited and evaluated, and a second copy changes nothing", async () => {
  const campaignId = await newCampaign();
  expect((await freshEvaluation(campaignId)).far).toMatchObject({ errors: 0, trials: 0 });

  expect(await importFile(campaignId, SCORES)).toMatchObject({ state: "done", result: { duplicate: false } });
  expect(await freshEvaluation(campaignId)).toMatchObject({
    far: { errors: 1, trials: 6 },
    frr: { errors: 1, trials: 3 },
  });
  const imports = await importsOf(campaignId);
  expect(imports).toMatchObject([
    { name: "scores.csv", sha256: sha256(SCORES), rows: 9, people: 3, importedBy: "Eve" },
  ]);
  expect(await readFile(storedPath(sha256(SCORES)), "utf8")).toBe(SCORES);
  const entries = await history(campaignId);
  expect(entries[0]).toMatchObject({ action: "import-file", actor: { name: "Eve" }, after: { rows: 9 } });

  const evaluation = await services.getEvaluation(mia, { campaignId });
  expect((await importFile(campaignId, SCORES, "copy.csv")).result).toEqual({
    importId: imports[0]!.id,
    duplicate: true,
  });
  expect(await importsOf(campaignId)).toEqual(imports);
  expect(await history(campaignId)).toEqual(entries);
  expect(await services.getEvaluation(mia, { campaignId })).toEqual(evaluation);
  await expect.poll(temporary).toEqual([]);
});

test.each([
  ["a word for a score", SCORES.replace("55", "high"), { problems: [{ file: "bad.csv", line: 5, value: "high" }] }],
  ["a NUL for a score", SCORES.replace("55", "5\0"), { message: expect.stringContaining("bad.csv") }],
])("a file with %s is refused and stores nothing", async (_name, content, failure) => {
  const campaignId = await newCampaign();
  const before = await stored();
  expect(await importFile(campaignId, content, "bad.csv")).toMatchObject({ state: "failed", failure });
  expect(await importsOf(campaignId)).toEqual([]);
  expect(await stored()).toEqual(before);
  expect(await temporary()).toEqual([]);
});

test("of two contradicting files that arrive together, one gets in", async () => {
  const campaignId = await newCampaign();
  const before = await stored();
  const jobs = await Promise.all(["70", "30"].map((score) => importFile(campaignId, scoreFile(`X,Y,1,1,${score}`))));
  expect(jobs.map(({ state }) => state).sort()).toEqual(["done", "failed"]);
  const [refused] = (await services.listImports(eve, { campaignId })).jobs;
  expect(refused).toMatchObject({ state: "failed", discarded: true });
  expect((await freshEvaluation(campaignId)).far.trials).toBe(1);
  expect(await stored()).toHaveLength(before.length + 2);
});

test("a question is answered without a second upload", async () => {
  const campaignId = await newCampaign();
  const before = await stored();
  const { id: jobId, failure } = await importFile(campaignId, AMBIGUOUS_SCORES);
  expect(failure?.question?.option).toBe("failureScore");
  expect(await stored()).toEqual(before);

  const reply = (answer: string) => services.answerImportQuestion(eve, { campaignId, jobId, answer });
  await expect(reply("perhaps")).rejects.toMatchObject({ code: "invalid" });
  expect(await ended(campaignId, await reply("none"))).toMatchObject({ state: "done" });
  expect(await importsOf(campaignId)).toMatchObject([{ options: { failureScore: "none" } }]);
  expect((await freshEvaluation(campaignId)).far).toMatchObject({ errors: 1, trials: 6 });
});

test("a file's source can be given after its import, and the history keeps the change", async () => {
  const campaignId = await newCampaign();
  await importFile(campaignId, SCORES);
  const input = { campaignId, importId: (await importsOf(campaignId))[0]!.id, version: 1, sdkVersion: "4.2" };
  await services.setImportSource(eve, { ...input, supplier: "Acme" });
  await expect(services.setImportSource(eve, { ...input, supplier: "Late" })).rejects.toMatchObject({
    code: "conflict",
  });

  expect(await importsOf(campaignId)).toMatchObject([{ supplier: "Acme", sdkVersion: "4.2" }]);
  expect((await history(campaignId))[0]).toMatchObject({ action: "set-import-source" });
});

test("a withdrawn file stops counting, stays on record, and can be imported again", async () => {
  const campaignId = await newCampaign();
  await importFile(campaignId, SCORES);
  const input = { campaignId, importId: (await importsOf(campaignId))[0]!.id, version: 1 };
  await expect(services.withdrawImport(eve, { ...input, reason: " " })).rejects.toMatchObject({ code: "invalid" });
  await services.withdrawImport(eve, { ...input, reason: "Wrong build" });

  expect((await freshEvaluation(campaignId)).far.trials).toBe(0);
  expect((await history(campaignId))[0]).toMatchObject({ action: "withdraw-import", reason: "Wrong build" });
  await importFile(campaignId, SCORES);
  expect(await importsOf(campaignId)).toMatchObject([{ withdrawnAt: null }, { withdrawalReason: "Wrong build" }]);
  expect((await freshEvaluation(campaignId)).far.trials).toBe(6);
});

test("one campaign's imports, jobs and uploads cannot be reached through another", async () => {
  const theirs = await newCampaign();
  const { id: jobId } = await importFile(theirs, SCORES);
  const importId = (await importsOf(theirs))[0]!.id;
  const file = await upload(theirs, SCORES);
  const { campaignId } = await services.createCampaign(rita, { plan: PLAN });

  for (const call of [
    () => services.getJob(rita, { campaignId, jobId }),
    () => services.cancelJob(rita, { campaignId, jobId }),
    () => services.answerImportQuestion(rita, { campaignId, jobId, answer: "none" }),
    () => services.withdrawImport(rita, { campaignId, importId, version: 1, reason: "None" }),
    () => services.importFile(rita, { ...file, campaignId, kind }),
    () => services.dismissRefusal(rita, { campaignId, jobId }),
  ]) {
    await expect(call()).rejects.toMatchObject({ code: "not-found" });
  }
});

test("an upload is checked for order, size and hash, and a part may be sent twice", async () => {
  const campaignId = await newCampaign();
  const bytes = Buffer.from(SCORES);
  const { uploadId } = await services.startUpload(eve, { campaignId, name: "parts.csv", size: bytes.length });
  const send = (offset: number, part: Uint8Array<ArrayBuffer>) =>
    services.uploadChunk(eve, { campaignId, uploadId, offset, bytes: part });
  const finish = () => services.importFile(eve, { kind, campaignId, uploadId, sha256: sha256(SCORES) });

  await send(0, bytes.subarray(0, 50));
  await send(0, bytes.subarray(0, 50));
  await expect(send(60, bytes.subarray(60))).rejects.toThrow("The next part begins at byte 50.");
  await expect(send(50, bytes)).rejects.toThrow("longer than was announced");
  await expect(finish()).rejects.toThrow("Only 50 of the");
  await send(50, bytes.subarray(50));
  expect(await ended(campaignId, await finish())).toMatchObject({ state: "done" });

  const damaged = { ...(await upload(campaignId, SCORES.replace("55", "45"))), sha256: sha256(SCORES) };
  const { failure } = await ended(campaignId, await services.importFile(eve, { ...damaged, kind }));
  expect(failure?.message).toContain("damaged");
});

test("the sweep removes abandoned uploads and spares new ones", async () => {
  const campaignId = await newCampaign();
  const old = await upload(campaignId, SCORES);
  await platform()
    .db.update(uploads)
    .set({ createdAt: new Date(0) });
  await utimes(uploadPath(old.uploadId), 0, 0);
  const recent = await upload(campaignId, SCORES);
  await sweep();

  expect(await temporary()).not.toContain(old.uploadId);
  await expect(services.importFile(eve, { ...old, kind })).rejects.toThrow("no longer kept");
  expect(await ended(campaignId, await services.importFile(eve, { ...recent, kind }))).toMatchObject({ state: "done" });
});

test("a new threshold gives a new evaluation", async () => {
  const campaignId = await newCampaign();
  await importFile(campaignId, SCORES);
  const { version } = await services.getCampaign(mia, { campaignId });
  await services.updatePlan(mia, { campaignId, version, plan: { ...PLAN, threshold: 85 }, reason: "Retuned" });
  expect(await freshEvaluation(campaignId)).toMatchObject({ far: { errors: 0 }, frr: { errors: 2 } });
  expect((await services.exportDraft(cem, { campaignId })).name).toBe("Synthetic-phone-draft-report.pdf");
});

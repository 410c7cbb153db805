import { readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { uploads } from "@/db/schema/imports";
import { jobs } from "@/db/schema/jobs";
import { uploadPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import { sweep } from "@/lib/platform/sweep";
import { likelyMatches } from "@/lib/protocol/import-preview";
import { evaluateInputs } from "@/lib/services/evaluations/evaluate-inputs.task";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import * as services from "@/lib/services/registry";
import { loadParticulars } from "@/lib/services/reports/load-particulars";
import { crewOf, importCrew } from "./support/crew";
import { ended, freshEvaluation, history, importFile, newCampaign, sha256, upload, useLab } from "./support/lab";
import { crewedCampaign, importLog, LOG_ROWS, logFile } from "./support/logs";
import { PLAN, scoreFile, SCORES } from "./support/samples";
import { cem, eve, mia } from "./support/users";

const lab = useLab();

async function preview(campaignId: string, content: string, kind = "scores", name = `${kind}.csv`) {
  const { uploadId, sha256 } = await upload(campaignId, content, name);
  const file = { campaignId, uploadId };
  const job = await ended(campaignId, await services.importFile(mia, { ...file, sha256, kind, preview: true }));
  const shown = () => services.getImportPreview(mia, file);
  const commit = async (more = {}) =>
    ended(campaignId, await services.commitImport(mia, { ...file, jobId: (await shown()).jobId, ...more }));
  const reread = async (options, more = {}) =>
    ended(campaignId, await services.rereadImport(mia, { ...file, options, ...more }));
  return { file, job, shown, commit, reread };
}

const importsOf = async (campaignId: string) => (await services.listImports(mia, { campaignId })).imports;
const leftOut = ({ effect }) => Object.fromEntries(effect.account.leftOut.map(({ reason, rows }) => [reason, rows]));

test("a preview changes nothing, survives a restart, and is committed without reading or evaluating again", async () => {
  const campaignId = await newCampaign({ toe: { sdk: "4.1" } });
  const { file, shown, commit } = await preview(campaignId, SCORES);
  await lab.restart();
  expect((await services.listImports(eve, { campaignId })).jobs).toMatchObject([{ uploadId: file.uploadId }]);
  const seen = await shown();
  expect(seen).toMatchObject({
    rows: 9,
    people: 3,
    effect: { account: { read: 9, used: 9 }, changes: [expect.stringContaining("freezes the plan")] },
    totals: [{ after: 3 }, { before: 0, after: 3 }, { before: 0, after: 6 }],
  });
  expect(JSON.stringify(seen)).not.toMatch(/errors|verdict|supported/);
  expect(await importsOf(campaignId)).toEqual([]);
  expect((await services.getCampaign(mia, { campaignId })).frozenAt).toBeNull();

  // A second reading or hashing would refuse this.
  await writeFile(uploadPath(file.uploadId), "spoilt");
  const { result } = await commit({ supplier: "Synthetic vendor", sdkVersion: "4.2" });
  expect(result).toMatchObject({ duplicate: false, warnings: [expect.stringMatching(/SDK 4.2.*4.1/)] });
  const { stale, evaluation } = await services.getEvaluation(mia, { campaignId });
  expect(stale).toBe(false);
  expect(evaluation).toEqual(evaluateInputs(await loadInputs(platform().db, campaignId), () => {}));
  expect(evaluation).toMatchObject({ far: { errors: 1, trials: 6 } });

  const source = { supplier: "Synthetic vendor", sdkVersion: "4.2" };
  expect((await loadParticulars(platform().db, campaignId)).inputs).toMatchObject([source]);
  expect(await (await preview(campaignId, scoreFile("A,B,2,1,20"))).shown()).toMatchObject(source);
});

test("a look at evidence is on record, whether it is discarded or abandoned", async () => {
  const campaignId = await newCampaign();
  const discarded = await preview(campaignId, SCORES);
  await services.discardImport(eve, discarded.file);
  const other = scoreFile("A,B,2,1,20");
  const abandoned = await preview(campaignId, other);
  expect((await history(campaignId)).slice(0, 3)).toMatchObject([
    { action: "preview-import", after: { sha256: sha256(other) } },
    { action: "discard-import", actor: { name: "Eve" }, after: { sha256: sha256(SCORES) } },
    { action: "preview-import", after: { sha256: sha256(SCORES) } },
  ]);

  const { db, folder } = platform();
  await db.update(uploads).set({ createdAt: new Date(0) });
  for (const name of await readdir(folder.temporary)) await utimes(join(folder.temporary, name), 0, 0);
  await sweep();
  expect(await readdir(folder.temporary)).toEqual([]);
  expect((await services.listImports(eve, { campaignId })).jobs).toEqual([]);
  await expect(abandoned.shown()).rejects.toThrow("no longer kept");
});

test("a commit stops if the file's effect has changed, and only then", async () => {
  const campaignId = await crewedCampaign();
  const { shown, commit } = await preview(campaignId, SCORES);
  const first = await shown();
  expect(leftOut(first)).toEqual({ "unknown-subject": 5 });
  await importCrew(campaignId, "subject,age,gender", "C,30,f");
  expect((await commit()).result).toEqual({ previewed: true });
  expect(await shown()).toMatchObject({ revised: true, effect: { account: { used: 9 }, unknown: [] } });

  const { version } = await services.getCampaign(mia, { campaignId });
  await services.updatePlan(mia, { campaignId, version, plan: { ...PLAN, threshold: 85 } });
  expect((await commit()).result).toMatchObject({ duplicate: false });
  expect(await freshEvaluation(campaignId)).toMatchObject({ far: { errors: 0 }, frr: { errors: 2 } });
});

test("of two previewed files that contradict each other, the second is refused", async () => {
  const campaignId = await newCampaign();
  const one = await preview(campaignId, scoreFile("X,Y,1,1,70"));
  const other = await preview(campaignId, scoreFile("X,Y,1,1,30"));
  expect((await one.commit()).state).toBe("done");
  expect((await other.commit()).state).toBe("failed");
  expect(await importsOf(campaignId)).toHaveLength(1);
});

test("a log's preview counts repeats, and a likely match counts once accepted", async () => {
  const campaignId = await newCampaign({ offlineOnly: false });
  await importCrew(campaignId, "subject,age,gender", "A,30,f", "B,40,m", "P007,30,f");
  await importLog(campaignId, LOG_ROWS.slice(0, 2));
  const rows = [...LOG_ROWS, "2027-03-01 12:00,D1,P-7,enrol,1,1,accept,9000"];
  const { shown, reread, commit } = await preview(campaignId, logFile(rows), "log");
  expect(leftOut(await shown())).toEqual({ duplicate: 2, practice: 1, "unknown-subject": 1 });
  expect((await shown()).effect.unknown).toEqual([{ code: "P-7", match: "P007" }]);

  await expect(reread({ matches: { A: "B" } })).rejects.toMatchObject({ code: "invalid" });
  await reread({ matches: { "P-7": "P007" } });
  expect((await shown()).effect).toMatchObject({ account: { read: 8, used: 5 }, unknown: [] });
  await commit();
  expect((await freshEvaluation(campaignId)).fter.trials).toBe(3);
  expect((await history(campaignId))[0].after).toMatchObject({ options: { matches: { "P-7": "P007" } } });
});

test("codes are matched in scores too, and never across a wrong digit", async () => {
  expect(likelyMatches(["17", "PO18", "P019", "5"], ["P017", "P018", "A5", "B5"]).map(({ match }) => match)).toEqual([
    "P017",
    "P018",
    null,
    null,
  ]);
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender", "P1,30,f", "P2,40,m");
  const { reread, commit } = await preview(campaignId, scoreFile("P1,1,1,1,90", "P2,1,1,1,70"));
  await reread({ matches: { 1: "P1" } });
  await commit();
  expect(await freshEvaluation(campaignId)).toMatchObject({ far: { errors: 1, trials: 1 }, frr: { trials: 1 } });
});

test("a match cannot make one person of two who were compared", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender", "P1,30,f");
  const { reread } = await preview(campaignId, "reference,probe,score\nP1,P1,90\nS1,P1,80\n");
  expect((await reread({ matches: { S1: "P1" } })).failure.message).toContain("cannot both be P1");
});

test("a crew file is previewed in codes, and its names are in no job, preview or download", async () => {
  const campaignId = await crewedCampaign();
  const content = "subject,age,gender,name\nA,31,f,\nC,50,m,Synthetic Quillfeather\n";
  const { shown, commit } = await preview(campaignId, content, "crew");
  expect((await shown()).effect.changes).toEqual(["1 person will be added: C.", "1 person will be updated: A (age)."]);
  const { db, folder } = platform();
  expect(JSON.stringify([await db.select().from(jobs), await db.select().from(uploads)])).not.toContain("Quillfeather");
  expect(await crewOf(campaignId)).toHaveLength(2);

  const before = await readdir(folder.temporary);
  const { importId } = (await commit()).result;
  expect(await crewOf(campaignId)).toHaveLength(3);
  await expect.poll(async () => (await readdir(folder.temporary)).length).toBe(before.length - 2);
  const copy = await (await services.downloadOriginal(eve, { campaignId, importId })).text();
  expect(copy).toContain("C,50,male");
  expect(copy).not.toContain("Quillfeather");
});

test("a crew file's refusal reaches no certifier, and is swept with the file", async () => {
  const campaignId = await newCampaign();
  const { job, file } = await preview(campaignId, "subject,age,gender\nA,31,Synthetic Quillfeather\n", "crew");
  expect(job.state).toBe("failed");
  expect(JSON.stringify(await platform().db.select().from(jobs))).not.toContain("Quillfeather");
  expect((await services.getFileColumns(mia, file)).unknownValues).toEqual({ gender: ["Synthetic Quillfeather"] });
  await expect(services.getJob(cem, { campaignId, jobId: job.id })).rejects.toMatchObject({ code: "not-found" });
  await platform()
    .db.update(jobs)
    .set({ createdAt: new Date(0) });
  await sweep();
  expect(await services.getJob(mia, { campaignId, jobId: job.id })).toMatchObject({ failure: null });
});

test("a name in a cell, an option or a note is refused, and is not stored", async () => {
  const campaignId = await crewedCampaign();
  const name = "Synthetic Brambleton";
  const log = await preview(campaignId, logFile([LOG_ROWS[0].replace("D1", `${name}'s phone`)]), "log");
  expect(log.job.failure.message).toContain("name or contact in a row's device");
  await expect(log.reread({ mapping: { values: { device: { [name]: "D1" } } } })).rejects.toThrow("names");
  expect((await log.reread({ mapping: { columns: { device: null } } })).failure).toBeNull();
  const scores = await importFile(campaignId, scoreFile("A,B,brambleton_synthetic_1,1,20"));
  expect(scores.failure.message).toContain("a row's transaction");
  expect((await importFile(campaignId, scoreFile(`A,B,1,1,${name}`))).state).toBe("failed");
  const seen = { campaignId, subject: "A", at: "2027-03-01 09:00", kind: "incident" as const, note: `With ${name}` };
  await expect(services.recordObservation(eve, seen)).rejects.toThrow("names");
  expect(JSON.stringify(await platform().db.select().from(jobs))).not.toMatch(/brambleton/i);
});

test("the original is handed back as it came, and not to a certifier", async () => {
  const campaignId = await newCampaign();
  const { importId } = (await importFile(campaignId, `\ufeff${SCORES}`)).result;
  const original = await services.downloadOriginal(eve, { campaignId, importId });
  expect(sha256(new Uint8Array(await original.arrayBuffer()))).toBe(sha256(`\ufeff${SCORES}`));
  await expect(services.downloadOriginal(cem, { campaignId, importId })).rejects.toMatchObject({ code: "forbidden" });
});

test("an interrupted upload goes on for the same user and file, and what has arrived never changes", async () => {
  const file = { campaignId: await newCampaign(), name: "big.csv", size: 6, lastModified: 1 };
  const { uploadId } = await services.startUpload(eve, file);
  const send = (text: string) => services.uploadChunk(eve, { ...file, uploadId, offset: 0, bytes: Buffer.from(text) });
  await send("abc");
  expect(await services.startUpload(eve, file)).toEqual({ uploadId, received: 3 });
  expect(await services.startUpload(mia, file)).toMatchObject({ received: 0 });
  expect(await services.startUpload(eve, { ...file, lastModified: 2 })).toMatchObject({ received: 0 });
  await send("xyzdef");
  expect(await readFile(uploadPath(uploadId), "utf8")).toBe("abcdef");
});

test("two bare lists are imported", async () => {
  const campaignId = await newCampaign();
  for (const [listOf, content] of Object.entries({ mated: "90\n40\n80\n", "non-mated": "10\n70\n" })) {
    const { job, reread, commit } = await preview(campaignId, content);
    expect(job.state).toBe("failed");
    await reread({ listOf });
    await commit();
  }
  expect(await freshEvaluation(campaignId)).toMatchObject({
    fmr: { errors: 1, trials: 2 },
    fnmr: { errors: 1, trials: 3 },
  });
});

test("scores without ids do not count twice by coming again in another form", async () => {
  const campaignId = await newCampaign();
  await importFile(campaignId, "reference,probe,score\nA,B,10\nB,A,12\n", "run.csv");
  const again = await importFile(campaignId, gzipSync("probe;reference;score\nA;B;12\nB;A;10\n"), "run.csv.gz");
  expect(again.failure.message).toContain("run.csv.gz has the same comparisons and scores as run.csv");
  expect((await importFile(campaignId, "reference,probe,score\nA,B,11\nB,A,11\n")).state).toBe("done");
  expect((await freshEvaluation(campaignId)).far.trials).toBe(4);
});

test("a NIST log is imported with its table of subjects", async () => {
  const campaignId = await newCampaign();
  const log = "enrollTempl verifTempl simScore returnCode\ne1 v1 90 0\ne2 v1 70 0\n";
  const { job, reread, commit } = await preview(campaignId, log);
  expect(job.failure.unmapped.guess.columns).toMatchObject({ enrollTempl: "reference_template" });
  const subjectsFile = await upload(campaignId, "template,subject\ne1,A\ne2,B\nv1,A\n", "subjects.csv");
  expect((await reread({ mapping: job.failure.unmapped.guess }, { subjectsFile })).failure).toBeNull();
  await commit();
  expect(await freshEvaluation(campaignId)).toMatchObject({ far: { errors: 1, trials: 1 }, frr: { trials: 1 } });

  const next = await preview(campaignId, log.replace("e1 v1 90 0\n", ""));
  expect((await next.reread({}, { subjectsFile })).failure).toBeNull();
});

test("a saved mapping reads the lab's next file with those columns, until it is removed", async () => {
  const first = await preview(await newCampaign(), "Galerie;Sonde;Wert\nA;A;90\nA;B;10\n");
  const { headerKey, columns } = await services.getFileColumns(eve, first.file);
  expect(columns).toEqual(["Galerie", "Sonde", "Wert"]);
  const mapping = { columns: { Galerie: "reference_subject", Sonde: "probe_subject", Wert: "score" } };
  const { mappingId } = await services.saveMapping(eve, { name: "Harness", kind: "scores", headerKey, mapping });

  const next = "wert;sonde;galerie\n20;C;D\n";
  expect(await (await preview(await newCampaign(), next)).shown()).toMatchObject({
    mappingName: "Harness",
    sample: [{ Reference: "D", Probe: "C", Score: "20" }],
  });
  await services.removeMapping(mia, { mappingId });
  expect((await preview(await newCampaign(), next)).job.state).toBe("failed");
});

test("the report says what a mapping made of a file", async () => {
  const campaignId = await newCampaign();
  const mapping = { columns: { Verdict: "decision" }, values: { decision: { MATCH: "reject" } } };
  const { reread, commit } = await preview(campaignId, "reference,probe,Verdict\nA,B,MATCH");
  await reread({ mapping });
  await commit();
  expect((await loadParticulars(platform().db, campaignId)).inputs[0].reading).toEqual([
    "Columns were read: “Verdict” as “decision”",
    "In decision, words were read: “MATCH” as “reject”",
  ]);
});

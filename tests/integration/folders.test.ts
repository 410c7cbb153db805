import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { delay } from "es-toolkit";
import { expect, test } from "vitest";
import { writeZip } from "@/lib/formats/zip";
import { platform } from "@/lib/platform/platform";
import { loadRecords } from "@/lib/services/evaluations/load-records";
import * as services from "@/lib/services/registry";
import { fixture } from "../support/answers";
import { upperbound } from "../support/cli";
import { expectAnswers } from "../support/expected";
import { scratchFolder, sourceOf } from "../support/files";
import { ended, freshEvaluation, importFile, newCampaign, upload, useLab } from "./support/lab";
import { SCORES } from "./support/samples";
import { ada, mia } from "./support/users";

useLab();

async function zipOf(name: string, change = (_file: string, text: string) => text, prefix = "") {
  const path = join(scratchFolder(), "folder.zip");
  await writeZip(path, async ({ add }) => {
    for (const file of readdirSync(fixture(name)))
      await add(prefix + file, [change(file, readFileSync(fixture(name, file), "utf8"))]);
  });
  return readFileSync(path);
}

async function importFolder(zip: Uint8Array, into?: string) {
  const campaignId = into ?? (await newCampaign());
  const job = await ended(
    campaignId,
    await services.importFile(mia, { ...(await upload(campaignId, zip, "folder.zip")), kind: "folder" }),
  );
  return { campaignId, job };
}

test.each(["clean-campaign", "faulty-campaign"])("%s gives its known answers after import", async (name) => {
  const { campaignId } = await importFolder(await zipOf(name, undefined, `${name}/`));
  expectAnswers(await freshEvaluation(campaignId), fixture(`${name}.expected.json`));
  expect((await services.getCampaign(mia, { campaignId })).frozenAt).not.toBeNull();
});

test("the demo's export gives the same results on the command line and as a new campaign", async () => {
  const demo = await services.loadDemo(mia, {});
  // No moment may show a finished evaluation of nothing, at which a page would stop looking.
  for (let seen; !seen?.evaluation?.rows.log.read; await delay(50)) {
    seen = await services.getEvaluation(mia, demo);
    if (!seen.job) expect(seen.evaluation.rows.log.read).toBeGreaterThan(0);
  }
  expect(await ended(demo.campaignId, demo)).toMatchObject({ state: "done" });
  const files = async (campaignId: string) =>
    (await services.listImports(mia, { campaignId })).imports.filter(({ kind }) => kind !== "folder");
  for (const { id: importId, version, kind } of await files(demo.campaignId))
    await services.setImportSource(mia, { ...demo, importId, version, supplier: `Giver of ${kind}`, sdkVersion: "7" });
  const evaluation = await freshEvaluation(demo.campaignId);
  expect(evaluation).toMatchObject({ synthetic: true, crew: { people: 246 } });

  const zip = new Uint8Array(await (await services.exportFolder(mia, demo)).arrayBuffer());
  expect(upperbound("evaluate", sourceOf(zip, "demo.zip").path, "--json").json()).toEqual(evaluation);

  const { campaignId } = await importFolder(zip);
  expect(await loadRecords(platform().db, campaignId)).toEqual(await loadRecords(platform().db, demo.campaignId));
  expect(await freshEvaluation(campaignId)).toEqual(evaluation);
  expect(
    (await files(campaignId)).map(({ kind, supplier, sdkVersion }) => `${kind}: ${supplier} ${sdkVersion}`).sort(),
  ).toEqual(["log: Giver of log 7", "scores: Giver of scores 7"]);
});

test("an export gives the app's draft on the command line, and its narrative to a new campaign", async () => {
  const { campaignId } = await importFolder(await zipOf("faulty-campaign"));
  await freshEvaluation(campaignId);
  const exported = async () => Buffer.from(await (await services.exportFolder(mia, { campaignId })).arrayBuffer());
  // An export from before the narrative was written must not be served again.
  await exported();
  const narrative = { customer: "Παράδειγμα Ltd", purpose: "To try a folder." };
  await services.updateNarrative(mia, { campaignId, version: 0, narrative });
  const zip = await exported();

  const own = join(scratchFolder(), "own.pdf");
  expect(upperbound("evaluate", sourceOf(zip, "export.zip").path, "--report", own)).toMatchObject({
    status: 0,
    stderr: "",
  });
  const draft = sourceOf(
    Buffer.from(await (await services.exportDraft(mia, { campaignId })).arrayBuffer()),
    "draft.pdf",
  );
  const textOf = (path: string) => execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" });
  expect(textOf(own)).toContain("folder.zip");
  expect(textOf(own)).toBe(textOf(draft.path));

  const copy = await importFolder(zip);
  expect((await services.getNarrative(mia, { campaignId: copy.campaignId })).narrative).toMatchObject(narrative);

  const written = await newCampaign();
  await services.updateNarrative(mia, { campaignId: written, version: 0, narrative: { purpose: "Mine" } });
  expect((await importFolder(zip, written)).job.result.warnings).toEqual([expect.stringContaining("narrative")]);
  expect((await services.getNarrative(mia, { campaignId: written })).narrative.purpose).toBe("Mine");
});

test("a folder with one bad row, or no ZIP at all, changes nothing", async () => {
  const campaignId = await newCampaign();
  const before = await loadRecords(platform().db, campaignId);
  const spoilt = await zipOf("clean-campaign", (file, text) =>
    file === "scores.csv" ? text.replace("10.6", "ten") : text,
  );
  expect((await importFolder(spoilt, campaignId)).job.failure.problems).toMatchObject([
    { file: "scores.csv", line: 3, value: "ten" },
  ]);
  expect((await importFolder(Buffer.from("text"), campaignId)).job.failure.problems).toMatchObject([
    { cause: expect.stringContaining("as a ZIP file") },
  ]);
  const nul = await zipOf("clean-campaign", (_, text) => text.replace("Synthetic ", "Synthetic\\u0000"));
  expect((await importFolder(nul, campaignId)).job.failure.problems).toMatchObject([
    { cause: expect.stringContaining("[U+0000]") },
  ]);
  expect(await loadRecords(platform().db, campaignId)).toEqual(before);
  expect((await services.listImports(mia, { campaignId })).imports).toEqual([]);
});

test("a folder replaces neither a campaign that has data, nor a plan for an evaluator", async () => {
  const campaignId = await newCampaign();
  const zip = await zipOf("clean-campaign");
  expect((await importFile(campaignId, zip, "folder.zip", "folder")).failure.message).toMatch(/only a lab manager/);
  await importFile(campaignId, SCORES);
  expect((await importFolder(zip, campaignId)).job.failure.message).toMatch(/already has records/);
});

test("the campaign that a refused folder leaves can be discarded, and one with records cannot", async () => {
  const discard = async ({ campaignId }) =>
    services.discardCampaign(mia, { campaignId, version: (await services.getCampaign(mia, { campaignId })).version });
  const [left, filled] = [await importFolder(Buffer.from("text")), await importFolder(await zipOf("clean-campaign"))];
  await discard(left);
  await expect(discard(filled)).rejects.toThrow(/has records/);
  for (const user of [mia, ada]) {
    const listed = (await services.listCampaigns(user, {})).map(({ id }) => id);
    expect([left, filled].map(({ campaignId }) => listed.includes(campaignId))).toEqual([false, true]);
    await expect(services.getCampaign(user, left)).rejects.toThrow(/not found/);
  }
});

import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { storedPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { ISSUED_FILES } from "@/lib/services/reports/schemas";
import { upperbound } from "../support/cli";
import { scratchFolder } from "../support/files";
import { ended, freshEvaluation, history, sha256, useLab } from "./support/lab";
import {
  approve,
  bytesOf,
  issue,
  nameLab,
  readyCampaign,
  review,
  submit,
  type Submitted,
  textOf,
  write,
} from "./support/reports";
import { cem, eve, mia } from "./support/users";

const lab = useLab();

const download = (campaignId: string, revision: number, file: (typeof ISSUED_FILES)[number] = "pdf") =>
  services.downloadIssued(cem, { campaignId, revision, file });

/** Approves while the scores cannot be read, as when a volume is away. */
async function approveAndFail(submitted: Submitted) {
  const path = storedPath((await services.listImports(mia, submitted)).imports[0]!.tableSha256);
  renameSync(path, `${path}.away`);
  const approved = await approve(submitted);
  expect(await ended(submitted.campaignId, approved)).toMatchObject({ state: "failed" });
  renameSync(`${path}.away`, path);
  return approved;
}

test("approvals at the same moment take one number each, without gaps, and survive a restart", async () => {
  const submitted = [];
  for (let each = 0; each < 3; each++) submitted.push(await submit(await readyCampaign()));
  const outcomes = await Promise.allSettled([...submitted, submitted[0]!].map((each) => approve(each)));
  const approved = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  expect(approved.map(({ number }) => number).sort()).toEqual(["SL-0001", "SL-0002", "SL-0003"]);

  await lab.restart();
  for (const { campaignId } of submitted) {
    await expect.poll(async () => (await services.getReportState(cem, { campaignId })).state).toBe("issued");
    expect((await history(campaignId)).filter(({ action }) => action === "issue-report")).toHaveLength(1);
  }
});

test("a failed issue shows nothing, and its retry makes the approved report, whatever has changed since", async () => {
  const campaignId = await readyCampaign();
  const submitted = await submit(campaignId);
  const { number } = await approveAndFail(submitted);
  expect(await services.getReportState(cem, { campaignId })).toMatchObject({ state: "approved", issued: null });
  await expect(download(campaignId, 1)).rejects.toMatchObject({ code: "not-found" });
  await expect(submit(campaignId)).rejects.toThrow("yet to be issued");

  await write(campaignId, { customer: "Somebody Else" });
  await nameLab("Another Lab");
  const [{ id, version }] = (await services.listImports(mia, { campaignId })).imports as [{ id: string; version: 1 }];
  await services.withdrawImport(eve, { campaignId, importId: id, version, reason: "Wrong build" });
  await freshEvaluation(campaignId);
  expect(await ended(campaignId, await services.retryIssue(eve, submitted))).toMatchObject({ state: "done" });
  await expect(services.retryIssue(eve, submitted)).rejects.toThrow("has been issued");
  await expect(services.withdrawSubmission(eve, submitted)).rejects.toThrow("has been issued");

  const text = await textOf(download(campaignId, 1));
  for (const approved of [number, "Synthetic Vendor", "Synthetic Lab", "Cem"]) expect(text).toContain(approved);
  expect(text).not.toMatch(/Somebody Else|Another Lab|Wrong build|DRAFT/);
  const bundle = join(scratchFolder(), "bundle.zip");
  writeFileSync(bundle, await bytesOf(download(campaignId, 1, "bundle")));
  expect(upperbound("verify", bundle)).toMatchObject({ status: 0 });
  expect((await review(campaignId)).changedSinceIssue).toEqual(["the imports", "the narrative"]);
  expect(await services.getReportState(cem, { campaignId })).toMatchObject({ changedSinceIssue: true });
});

test("an approval that is taken back after its job failed leaves the campaign its number", async () => {
  const campaignId = await readyCampaign();
  const submitted = await submit(campaignId);
  const { number } = await approveAndFail(submitted);
  await services.withdrawSubmission(mia, submitted);
  await expect(services.retryIssue(eve, submitted)).rejects.toThrow("taken back");
  expect(await issue(await submit(campaignId))).toMatchObject({ number, revision: 1 });
});

test("a correction is a new revision that says why, and the replaced one keeps its bytes", async () => {
  const campaignId = await readyCampaign();
  const { number } = await issue(await submit(campaignId));
  const hashes = async () =>
    Object.fromEntries(
      await Promise.all(ISSUED_FILES.map(async (file) => [file, sha256(await bytesOf(download(campaignId, 1, file)))])),
    );
  const first = await hashes();
  expect((await history(campaignId)).find(({ action }) => action === "issue-report")!.after).toMatchObject({
    sha256: first,
  });
  expect(await review(campaignId)).toMatchObject({ changedSinceIssue: [], report: { issue: { number } } });

  await write(campaignId, { customer: "Synthetic Vendor Ltd" });
  expect(await review(campaignId)).toMatchObject({ changedSinceIssue: ["the narrative"], report: { issue: null } });
  await expect(submit(campaignId)).rejects.toMatchObject({ fields: { correction: expect.any(String) } });
  const correction = await submit(campaignId, "The customer was misnamed");
  expect((await review(campaignId)).comparisons).toEqual([{ since: "revision 1", changed: ["the narrative"] }]);
  expect(await issue(correction)).toMatchObject({ number, revision: 2 });
  expect(await textOf(download(campaignId, 2))).toMatch(/revision 1.*The customer was misnamed/i);

  // Starting up sweeps the data folder.
  await lab.restart();
  expect(await hashes()).toEqual(first);
  expect((await download(campaignId, 1)).name).toBe(`${number}-rev1-replaced-report.pdf`);
  expect((await download(campaignId, 2, "bundle")).name).toBe(`${number}-rev2-evidence.zip`);
});

test.each([
  "update issued_reports set date = '2020-01-01'",
  "delete from issued_reports",
  "truncate issued_reports",
  "update report_numbers set number = 'SL-9999'",
  "delete from report_numbers",
])("the database refuses: %s", async (statement) => {
  await expect(platform().db.execute(sql.raw(statement))).rejects.toMatchObject({
    cause: { message: expect.stringContaining("append-only") },
  });
});

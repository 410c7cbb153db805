import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { studies, studyRuns } from "@/db/schema/studies";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { upperbound } from "../support/cli";
import { scratchFolder } from "../support/files";
import { sampleMatcher, sampleStudy } from "../unit/report/sample-study";
import { ended, freshEvaluation, history, newCampaign, upload, useLab } from "./support/lab";
import { bytesOf, issue, readyCampaign, review, submit, textOf } from "./support/reports";
import { cem, eve, mia } from "./support/users";

useLab();

/** Mia's, with the lab's own model. Alpha and Rival have finished, and Late has not. */
async function newStudy() {
  const { db } = platform();
  const model = { ...ourModel(), name: "The lab's skin" };
  const [study] = await db
    .insert(studies)
    .values({ name: "Alpha against Rival", design: sampleStudy().design, model, fingerprint: "", createdBy: mia.id })
    .returning();
  const runs = await db
    .insert(studyRuns)
    .values(
      ["Alpha", "Rival", "Late"].map((name, position) => ({
        studyId: study!.id,
        position,
        name,
        results: name === "Late" ? null : { ...sampleStudy([sampleMatcher(name)]), model: { name: model.name } },
      })),
    )
    .returning();
  const [alpha, rival, late] = runs.map(({ id }) => id) as [string, string, string];
  return { studyId: study!.id, alpha, rival, late };
}

async function attach(campaignId: string, studyId: string, runIds: string[], actor = mia) {
  const { version } = await services.getAnnexChoices(actor, { campaignId });
  return services.attachStudy(actor, { campaignId, version, studyId, runIds });
}

async function importFolder(zip: Uint8Array) {
  const campaignId = await newCampaign();
  const file = await upload(campaignId, zip, "folder.zip");
  return { campaignId, job: await ended(campaignId, await services.importFile(mia, { ...file, kind: "folder" })) };
}

test("only finished matchers of a study that one may see can be attached", async () => {
  const campaignId = await newCampaign();
  const [{ studyId, alpha, rival, late }, other] = [await newStudy(), await newStudy()];
  const offered = (await services.getAnnexChoices(mia, { campaignId })).studies.find(({ id }) => id === studyId);
  expect(offered!.runs.map(({ id }) => id)).toEqual([alpha, rival]);
  expect((await services.getAnnexChoices(eve, { campaignId })).studies).toEqual([]);

  await expect(attach(campaignId, studyId, [alpha], eve)).rejects.toMatchObject({ code: "not-found" });
  for (const runIds of [[], [alpha, late], [other.alpha]])
    await expect(attach(campaignId, studyId, runIds)).rejects.toMatchObject({ fields: { runIds: expect.any(String) } });
  await expect(services.detachStudy(mia, { campaignId, version: 0 })).rejects.toMatchObject({ code: "not-found" });

  await attach(campaignId, studyId, [rival, alpha]);
  expect((await services.getAnnexChoices(eve, { campaignId })).attached).toEqual(["Alpha", "Rival"]);
  await expect(services.detachStudy(eve, { campaignId, version: 0 })).rejects.toMatchObject({ code: "conflict" });
});

test("attaching and detaching void a submission, even when the one undoes the other", async () => {
  const campaignId = await readyCampaign();
  const { studyId, alpha } = await newStudy();
  const last = async () => (await review(campaignId)).submissions.at(-1);

  await submit(campaignId);
  await services.detachStudy(eve, { campaignId, ...(await attach(campaignId, studyId, [alpha])) });
  expect(await last()).toMatchObject({ state: "voided" });
  expect((await review(campaignId)).report!.annex).toBeNull();

  await submit(campaignId);
  await attach(campaignId, studyId, [alpha]);
  expect(await last()).toMatchObject({ state: "voided", reason: "Changed since submission: the annex." });
  const actions = (await history(campaignId)).map(({ action }) => action).filter((action) => action.endsWith("-study"));
  expect(actions).toEqual(["attach-study", "detach-study", "attach-study"]);
});

test("the copy outlives its study, holds no other matcher, and travels in the folder and the bundle", async () => {
  const campaignId = await readyCampaign();
  const before = await freshEvaluation(campaignId);
  const { studyId, alpha } = await newStudy();
  await attach(campaignId, studyId, [alpha]);
  await platform().db.delete(studies).where(eq(studies.id, studyId));
  expect((await review(campaignId)).report!.evaluation).toEqual(before);

  await issue(await submit(campaignId));
  const download = (file: "pdf" | "bundle") => services.downloadIssued(cem, { campaignId, revision: 1, file });
  const text = await textOf(download("pdf"));
  expect(text).toMatch(
    /Annex D White-box study.*does not compute them again.*Scores of Alpha.*The distortion model\. The lab's skin/,
  );
  const bundle = await bytesOf(download("bundle"));
  const folder = unzipSync(await bytesOf(services.exportFolder(mia, { campaignId })));
  const json = strFromU8(folder["report.json"]!);
  for (const shown of [text, json, JSON.stringify(await history(campaignId))]) expect(shown).not.toContain("Rival");
  expect(strFromU8(unzipSync(bundle)["campaign/report.json"]!)).toBe(json);

  const path = join(scratchFolder(), "bundle.zip");
  writeFileSync(path, bundle);
  expect(upperbound("verify", path)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/annex.*not computed again/),
  });

  const copy = await importFolder(zipSync(folder));
  await freshEvaluation(copy.campaignId);
  expect((await review(copy.campaignId)).report!.annex).toEqual((await review(campaignId)).report!.annex);
  const spoilt = await importFolder(
    zipSync({ ...folder, "report.json": strToU8(json.replace('"tar": 0.99', '"tar": 99')) }),
  );
  expect(spoilt.job.failure.problems).toMatchObject([
    { cause: "annex.results.matchers.0: a rate is not between 0 and 1" },
  ]);
});

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { writeZip } from "@/lib/formats/zip";
import { LAB_CHAIN } from "@/lib/platform/audit";
import { query } from "@/db/raw-sql";
import { storedPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { unpackedExport } from "../support/study";
import { history, newCampaign, useLab } from "./support/lab";
import { configure, inDataFolder, newStudy, ONE_SHARD, OVERLAP, ownUpload, settled, steer } from "./support/studies";
import { ada, cem, eve, mia, rita } from "./support/users";

useLab();
beforeEach(() => configure());

const notFound = { code: "not-found" };

test("a study, its history and its name are seen only by its creator, administrators and its members", async () => {
  const study = await newStudy({ matcherIds: [] });
  const seenBy = async (actor: typeof mia) =>
    (await services.listStudies(actor, {})).some(({ id }) => id === study.studyId);
  expect(await Promise.all([eve, ada, mia, cem].map(seenBy))).toEqual([true, true, false, false]);
  await expect(services.listAuditEntries(mia, study)).rejects.toMatchObject(notFound);
  // A campaign of one's own opens no study's history.
  const { entries } = await services.listAuditEntries(mia, { ...study, campaignId: await newCampaign() });
  expect(JSON.stringify(entries)).not.toContain("Acme");

  await services.shareStudy(eve, { ...study, email: " MIA@lab.test" });
  expect(await seenBy(mia)).toBe(true);
  expect((await services.listAuditEntries(mia, study)).entries.map(({ what }) => what)).toEqual([
    "Shared the study",
    "Created the study",
  ]);
  await expect(services.shareStudy(mia, { ...study, email: rita.email })).rejects.toMatchObject({ code: "forbidden" });
  await services.unshareStudy(eve, { ...study, userId: mia.id });
  await expect(services.getStudy(mia, study)).rejects.toMatchObject(notFound);

  await services.deleteStudy(eve, study);
  await expect(services.getStudy(ada, study)).rejects.toMatchObject(notFound);
  const ofLab = await history(LAB_CHAIN);
  expect(ofLab[0]).toMatchObject({ action: "delete-study", actor: { id: eve.id } });
  expect(JSON.stringify(ofLab)).not.toContain("Acme");
});

test("an upload outside a campaign is its sender's alone", async () => {
  const upload = await ownUpload("model.json", JSON.stringify(ourModel()));
  const part = { uploadId: upload.uploadId, offset: 0, bytes: new Uint8Array(1) };
  await expect(services.uploadChunk(mia, part)).rejects.toMatchObject(notFound);
  await expect(services.uploadChunk(eve, { ...part, campaignId: await newCampaign() })).rejects.toMatchObject(notFound);
  await expect(services.readDistortionModel(mia, { ...upload, kind: "model" })).rejects.toMatchObject(notFound);
  expect(await services.readDistortionModel(eve, { ...upload, kind: "model" })).toMatchObject({
    name: ourModel().name,
  });
});

test("what cannot be run is refused at its field, and leaves no study", async () => {
  const before = (await services.listStudies(eve, {})).length;
  const refusal = (input: Parameters<typeof newStudy>[0]) => newStudy(input).catch(({ fields }) => fields);
  expect(await refusal({ matcherIds: ["built-in", "/bin/sh"] })).toEqual({
    matcherIds: expect.stringContaining("not configured"),
  });
  expect(await refusal({ matcherIds: ["overlap", "overlap"] })).toEqual({
    matcherIds: "Overlap is in this study already",
  });
  expect(await refusal({ prints: await ownUpload("prints.zip", "no ZIP") })).toEqual({
    prints: expect.stringContaining("prints.zip"),
  });
  expect(await refusal({ prints: "arriving" })).toEqual({ prints: "Wait until the file has been read" });
  expect(await services.listStudies(eve, {})).toHaveLength(before);
});

test("the lab's own prints and a fitted model are used, and the prints go with the last study that has them", async () => {
  const fingers = syntheticPrints(3, 3);
  await writeZip(inDataFolder("own.zip"), async ({ add }) => {
    for (const finger of [0, 1, 2])
      for (const [at, template] of fingers.impressionsOf(finger).entries())
        await add(`10${finger}_${at + 1}.iso`, [writeTemplate(template, "iso-2005")]);
  });
  const prints = await ownUpload("own.zip", readFileSync(inDataFolder("own.zip")));
  const corners = [
    [100, 100],
    [300, 100],
    [100, 400],
    [300, 400],
    [200, 250],
    [150, 330],
  ] as const;
  const rows = [1, 2, 3, 4].flatMap((n) =>
    corners.map(([x, y]) => [n, x, y, x + (n * y) / 100, y + ((n % 2) * x) / 40].join()),
  );
  const landmarks = await ownUpload("skin.csv", ["distortion,x,y,distorted_x,distorted_y", ...rows].join("\n"));
  const model = await services.readDistortionModel(eve, { ...landmarks, kind: "landmarks" });

  const [study, other] = [await newStudy({ prints, model }), await newStudy({ prints, matcherIds: [] })];
  await services.deleteStudy(eve, other);
  await settled(study);
  expect((await services.getStudyResults(eve, study))!.results).toMatchObject({
    prints: { name: "own.zip", synthetic: false, fingers: 3, templates: 6 },
    model: { name: "Fitted to skin.csv" },
    design: { accuracy: { genuine: 3, impostor: 6 } },
  });
  // A deletion that fails at its last step keeps the prints.
  await query(platform().db, "alter table audit_entries add constraint broken check (false) not valid");
  await expect(services.deleteStudy(eve, study)).rejects.toThrow();
  await query(platform().db, "alter table audit_entries drop constraint broken");
  expect(existsSync(storedPath(prints.sha256))).toBe(true);
  await services.deleteStudy(eve, study);
  expect(existsSync(storedPath(prints.sha256))).toBe(false);
});

test("a vendor's scores for the export give what its matcher gives here, once a question is answered", async () => {
  const study = await newStudy({ design: ONE_SHARD, matcherIds: ["overlap"] });
  await expect(services.downloadVendorSet(eve, study)).rejects.toMatchObject({ code: "conflict" });
  await services.prepareVendorSet(eve, { ...study, format: "xyt" });
  await expect.poll(async () => (await services.getStudy(eve, study)).vendorSet?.state).toBe("done");
  const zip = await services.downloadVendorSet(eve, study);
  expect(zip.name).not.toContain("Acme");
  const folder = inDataFolder("set");
  mkdirSync(join(folder, "templates"), { recursive: true });
  for (const [name, bytes] of Object.entries(unpackedExport(new Uint8Array(await zip.arrayBuffer()))))
    steer(`set/${name}`, Buffer.from(bytes).toString());
  const scores = execFileSync(process.execPath, [OVERLAP], {
    cwd: folder,
    input: readFileSync(join(folder, "pairs.tsv")),
    encoding: "utf8",
  });

  const lines = scores.trim().split("\n");
  await services.importStudyScores(eve, {
    ...study,
    name: "Vendor",
    scores: await ownUpload("short.txt", lines.slice(1).join("\n")),
  });
  expect((await settled(study))[1]!.failure!.problems[0]!.cause).toContain("1 missing");
  const distances = await ownUpload("distances.txt", lines.map((score) => 100 - Number(score)).join("\n"));
  await services.importStudyScores(eve, { ...study, name: "Vendor", scores: distances });
  const [, vendor] = await settled(study);
  expect(vendor!.failure!.question!.option).toBe("scoreDirection");

  await services.resumeStudy(eve, { ...study, runId: vendor!.id, answer: "distance" });
  expect(await settled(study)).toMatchObject([{ state: "done" }, { name: "Vendor", state: "done" }]);
  const [here, there] = (await services.getStudyResults(eve, study))!.results.matchers;
  expect(here!.uncertainty![1]!.u).toBeGreaterThan(0);
  for (const [at, { u }] of here!.uncertainty!.entries()) expect(there!.uncertainty![at]!.u).toBeCloseTo(u, 12);

  await services.removeStudyMatcher(eve, { ...study, runId: vendor!.id });
  expect((await services.getStudyResults(eve, study))!.results.matchers).toEqual([here]);
});

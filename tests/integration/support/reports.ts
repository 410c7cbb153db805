import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { platform } from "@/lib/platform/platform";
import type { Narrative } from "@/lib/protocol/particulars";
import { loadLabSettings } from "@/lib/services/lab/records";
import * as services from "@/lib/services/registry";
import { ended, freshEvaluation, importFile, newCampaign } from "./lab";
import { SCORES } from "./samples";
import { cem, eve, mia, PASSWORD } from "./users";

export async function nameLab(name = "Synthetic Lab") {
  const { version } = await loadLabSettings(platform().db);
  await services.updateLab(mia, { version, lab: { name }, reportPrefix: "SL" });
}

export async function write(campaignId: string, changes: Partial<Narrative>, actor = mia, notAName = false) {
  const { narrative, version } = await services.getNarrative(actor, { campaignId });
  return services.updateNarrative(actor, { campaignId, version, narrative: { ...narrative, ...changes }, notAName });
}

export async function justify(campaignId: string, code: string, text: string, actor = eve) {
  const { justifications } = await services.listAnnotations(actor, { campaignId });
  const version = justifications.find((each) => each.code === code)?.version ?? 0;
  await services.justifyFinding(actor, { campaignId, code, text, version });
  await freshEvaluation(campaignId);
}

export async function justifyDeviations(campaignId: string) {
  for (const { code, level, justification } of (await freshEvaluation(campaignId)).findings)
    if (level === "deviation" && !justification) await justify(campaignId, code, "Accepted by the customer");
}

/** A campaign whose report can be submitted. Mia wrote its narrative, and Eve its justifications. */
export async function readyCampaign() {
  await nameLab();
  const campaignId = await newCampaign();
  await importFile(campaignId, SCORES);
  await write(campaignId, { customer: "Synthetic Vendor" });
  await justifyDeviations(campaignId);
  return campaignId;
}

export async function submit(campaignId: string, correction?: string, actor = mia) {
  return { campaignId, ...(await services.submitReport(actor, { campaignId, correction })) };
}

export type Submitted = Awaited<ReturnType<typeof submit>>;

export const approve = (submitted: Submitted, actor = cem, password = PASSWORD) =>
  services.approveReport(actor, { ...submitted, password });

export async function issue(submitted: Submitted, actor = cem) {
  const approved = await approve(submitted, actor);
  expect(await ended(submitted.campaignId, approved)).toMatchObject({ state: "done", failure: null });
  return approved;
}

export const review = (campaignId: string) => services.getReport(cem, { campaignId });

export const bytesOf = async (file: Promise<File>) => Buffer.from(await (await file).arrayBuffer());

export async function textOf(pdf: Promise<File>) {
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: await bytesOf(pdf), encoding: "utf8" });
  return text.replace(/\s+/g, " ");
}

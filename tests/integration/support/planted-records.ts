// One record of every kind that has an id, put straight into its table, since making each would take a whole test.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { exclusions, observations } from "@/db/schema/findings";
import { imports } from "@/db/schema/imports";
import { clockOffsets, rowDecisions } from "@/db/schema/placing";
import { issuedReports, submissions } from "@/db/schema/reports";
import { stationEntries } from "@/db/schema/sessions";
import { studyRuns } from "@/db/schema/studies";
import { incidents } from "@/db/schema/visits";
import { storedPath } from "@/lib/platform/file-store";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { entryOf } from "./crew";
import { ended, freshEvaluation, sha256, upload } from "./lab";
import { PLAN, SCORES } from "./samples";
import { ONE_SHARD, ownUpload } from "./studies";
import { mia, PASSWORD } from "./users";
import { deskCampaign } from "./visits";

const plant = async (table, values): Promise<string> =>
  (await platform().db.insert(table).values(values).returning())[0].id;

async function plantFile() {
  await writeFile(storedPath(sha256("planted")), "planted");
  return { sha256: sha256("planted"), size: 7 };
}

export async function plantIssuedReport(campaignId: string, revision = 1) {
  const file = await plantFile();
  const review = { round: 1, state: "issued", parts: {}, inputsRevision: 1, narrativeVersion: 0, authors: [] };
  const submissionId = await plant(submissions, { campaignId, ...review, sha256: file.sha256, submittedBy: "Mia" });
  const issue = { number: "SL-1", revision, authors: ["Mia"], approver: "Cem", selfApproved: false, replaces: null };
  const files = { pdf: file, bundle: file };
  await plant(issuedReports, { campaignId, revision, submissionId, issue, date: "2027-03-01", files });
  return submissionId;
}

/** A campaign of the usual members, with a study, an upload and a token that are `owner`'s. */
export async function plantRecords(owner: Actor, revision: number) {
  const { campaignId, stationId, add } = await deskCampaign();
  const batchId = randomUUID();
  const [startsAt, endsAt] = [new Date("2040-03-01T09:00Z"), new Date("2040-03-01T09:15Z")];
  const run = { build: "", recording: "station" as const, taps: [], steps: [], givenUp: [], corrections: [] };
  const { sessionId } = await add("A", "01 09:00", { batchId, startsAt, endsAt, startedAt: startsAt, run });
  const { uploadId, jobId } = await services.importFile(mia, {
    ...(await upload(campaignId, SCORES)),
    kind: "scores",
    preview: true,
  });
  await ended(campaignId, { jobId });
  await freshEvaluation(campaignId);

  const { studyId } = await services.createStudy(owner, { name: "Study", design: ONE_SHARD, matcherIds: [] });
  const { sha256, size } = await plantFile();
  const file = { kind: "crew", name: "crew.csv", sha256, tableSha256: sha256, size, options: {}, layout: "" };
  const said = { campaignId, subject: "A", instance: "", transaction: "1", device: "D1", reason: "Why", by: "Mia" };
  const entry = { at: startsAt, build: "", kind: "mated", attempt: 1, outcome: "accept" };
  return {
    campaignId,
    onlyCampaignId: (await services.createCampaign(owner, { plan: PLAN })).campaignId,
    studyId,
    batchId,
    jobId,
    revision,
    sessionId,
    stationId,
    uploadId,
    decisionId: await plant(rowDecisions, { ...said, kind: "mated", times: [startsAt.toISOString()] }),
    entryId: await plant(stationEntries, { ...said, ...entry, sessionId }),
    exclusionId: await plant(exclusions, said),
    importId: await plant(imports, { campaignId, ...file, rows: 1, people: 1, createdBy: mia.id }),
    incidentId: await plant(incidents, { ...said, note: "Power cut" }),
    memberId: (await entryOf(campaignId, "C")).id,
    observationId: await plant(observations, { ...said, at: startsAt, kind: "help-given", note: "" }),
    offsetId: await plant(clockOffsets, { ...said, aheadSeconds: 1 }),
    ownUploadId: (await ownUpload("own.csv", "a", owner)).uploadId,
    runId: await plant(studyRuns, { studyId, position: 0, name: "Vendor", results: {} }),
    submissionId: await plantIssuedReport(campaignId, revision),
    tokenId: (await services.createToken(owner, { name: "Rig", scopes: ["crew:read"], days: 1, password: PASSWORD }))
      .tokenId,
    unitId: (await services.listDeviceUnits(mia, { campaignId }))[0]!.id,
  };
}

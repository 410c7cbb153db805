import { createHash } from "node:crypto";
import { expect, vi } from "vitest";
import * as services from "@/lib/services/registry";
import type { visitor } from "../support";
import { fill, type ServiceName } from "./fields";
import { hostile } from "./hostile";

/** Fields that are only compared with something that exists, such as a password or the name of one of our columns. */
const COMPARED = [
  /[pP]assword$|\.token$|\.digest$|^confirmSecondFactor\.code$/,
  /^(createStudy|addStudyMatcher)\.matcherId/,
  /^(answerImportQuestion|resumeStudy)\.answer$/,
  /^(recordObservation\.at|setClockOffset\.from)$/,
  /^recordTap\.tap\.(instance|place\.transaction)$/,
  /\.mapping\.(columns\.\*|(constants|values|patterns)\.\(key\))$/,
  /^shareStudy\.email$/,
  /\.options\.(encoding|failureScore|sheet)$/,
];
export const isCompared = (name: string) => COMPARED.some((pattern) => pattern.test(name));

export const until = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitUntil(check, { timeout: 100_000, interval: 150 });

/** The services over HTTP, with hostile text in every field that a call leaves out. */
export function hostileLab(browser: ReturnType<typeof visitor>) {
  const filled = new Set<string>();
  const scope: { campaignId?: string; studyId?: string } = {};

  async function attempt(service: ServiceName, given: object = {}) {
    const input = structuredClone({ ...scope, ...given });
    const fields = fill(service, input, isCompared);
    const body = JSON.stringify(input);
    const response = await browser.request(`/api/services/${services[service].declaration.name}`, {
      method: "POST",
      body,
    });
    if (response.ok) for (const field of fields) filled.add(field);
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, result: await (isJson ? response.json() : response.text()), input };
  }

  async function send(service: ServiceName, given?: object) {
    const { status, result } = await attempt(service, given);
    expect(status, `${service}: ${JSON.stringify(result)}`).toBe(200);
    return result;
  }

  async function upload(content: string | Uint8Array, ending: string, own = false) {
    const bytes = Buffer.from(content);
    const campaignId = own ? undefined : scope.campaignId;
    const name = hostile("startUpload.name") + ending;
    const { uploadId } = await send("startUpload", { campaignId, name, size: bytes.length });
    const query = new URLSearchParams({ offset: "0", ...(campaignId && { campaignId }) });
    await browser.request(`/api/uploads/${uploadId}?${query}`, { method: "PUT", body: bytes });
    return { uploadId, sha256: createHash("sha256").update(bytes).digest("hex") };
  }

  async function ended({ jobId }: { jobId: string }) {
    await until(async () => /done|failed/.test((await send("getJob", { jobId })).state));
    return send("getJob", { jobId });
  }

  async function done(job: { jobId: string }) {
    expect(await ended(job)).toMatchObject({ state: "done", failure: null });
    return job;
  }

  async function evaluated() {
    for (;;) {
      const { evaluation, job } = await send("getEvaluation");
      if (!job) return evaluation;
      await done({ jobId: job.id });
    }
  }

  return { browser, scope, filled, attempt, send, upload, ended, done, evaluated };
}

export type Lab = ReturnType<typeof hostileLab>;

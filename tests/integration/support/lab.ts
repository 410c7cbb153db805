import { createHash } from "node:crypto";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { desc, eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, inject, vi } from "vitest";
import workerpool, { type Pool } from "workerpool";
import { auditEntries } from "@/db/schema/audit";
import type { AuditEntry } from "@/lib/platform/audit";
import type { JobKind } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import type { ImportKindName } from "@/lib/services/imports/kinds";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import * as services from "@/lib/services/registry";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";
import { createDatabase } from "./postgres";
import { PLAN } from "./samples";
import { cem, eve, mia } from "./users";

// A child process knows no installation, so each file takes over the last one's, which has loaded and compiled its code.
let warmPool: Pool | undefined;

/** Gives the test file a running installation of its own, with the fixture users in it. */
export function useLab(extraJobKinds: JobKind[] = []) {
  let data: string;
  let database: Awaited<ReturnType<typeof createDatabase>>;
  let stop: () => Promise<void>;
  const start = async () => {
    // The foreground's pool is the first to be made.
    const pool = vi.spyOn(workerpool, "pool");
    if (warmPool) pool.mockReturnValueOnce(warmPool);
    warmPool = undefined;
    stop = await startPlatform({ data, databaseUrl: database?.url, jobKinds: [...JOB_KINDS, ...extraJobKinds] });
    pool.mockRestore();
  };

  beforeAll(async () => {
    data = await mkdtemp(join(tmpdir(), "upperbound-lab-"));
    await cp(inject("template").data, data, { recursive: true });
    database = await createDatabase(inject("template").database);
    await start();
  });
  afterAll(async () => {
    // Files share a worker, and under a clock that one of them left stopped no job would ever be due.
    vi.useRealTimers();
    warmPool = platform().children.foreground;
    const terminate = vi.spyOn(warmPool, "terminate").mockResolvedValue([]);
    await stop();
    terminate.mockRestore();
    await database?.drop();
    await rm(data, { recursive: true });
  });
  return { restart: () => stop().then(start) };
}

/** A campaign of Mia's, with Eve and Cem as members. */
export async function newCampaign(plan = {}) {
  const { campaignId } = await services.createCampaign(mia, { plan: { ...PLAN, ...plan } });
  for (const { id } of [eve, cem]) await services.addMember(mia, { campaignId, userId: id });
  return campaignId;
}

export const sha256 = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

export async function upload(campaignId: string, content: string | Uint8Array, name = "scores.csv") {
  const bytes = Buffer.from(content);
  const { uploadId } = await services.startUpload(eve, { campaignId, name, size: bytes.length });
  for (let offset = 0; offset === 0 || offset < bytes.length; offset += CHUNK_BYTES)
    await services.uploadChunk(eve, {
      campaignId,
      uploadId,
      offset,
      bytes: bytes.subarray(offset, offset + CHUNK_BYTES),
    });
  return { campaignId, uploadId, sha256: sha256(bytes) };
}

/** Waits for a job to end, however it ends. */
export async function ended(campaignId: string, { jobId }: { jobId: string }) {
  const load = () => services.getJob(mia, { campaignId, jobId });
  await expect.poll(async () => (await load()).state).toMatch(/done|failed|cancelled/);
  return load();
}

export async function importFile(
  campaignId: string,
  content: string | Uint8Array,
  name?: string,
  kind: ImportKindName = "scores",
) {
  const importer = kind === "crew" ? mia : eve;
  return ended(campaignId, await services.importFile(importer, { ...(await upload(campaignId, content, name)), kind }));
}

export async function freshEvaluation(campaignId: string) {
  for (;;) {
    const { evaluation, job } = await services.getEvaluation(mia, { campaignId });
    if (!job) return evaluation!;
    expect(await ended(campaignId, { jobId: job.id })).toMatchObject({ state: "done", failure: null });
  }
}

/** A chain's entries as they are stored, newest first. */
export async function history(chain: string) {
  const { db } = platform();
  const rows = await db
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.chain, chain))
    .orderBy(desc(auditEntries.position));
  return rows.map(({ entry, position, hash }) => ({ ...(JSON.parse(entry) as AuditEntry), position, hash }));
}

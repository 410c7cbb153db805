import { once } from "node:events";
import { eq } from "drizzle-orm";
import { beforeEach, expect, test, vi } from "vitest";
import { jobs } from "@/db/schema/jobs";
import { enqueue, type JobContext, type JobKind } from "@/lib/platform/jobs/job";
import { recoverJobs } from "@/lib/platform/jobs/recover-jobs";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { ended, freshEvaluation, importFile, newCampaign, useLab } from "./support/lab";
import { PLAN, SCORES } from "./support/samples";
import { eve, mia } from "./support/users";

/** Each attempt waits until the test lets it commit, or until it is stopped. */
const attempts: (JobContext<unknown> & { proceed: () => void })[] = [];
const held: JobKind = {
  name: "held",
  onFailure: vi.fn(),
  async run(context) {
    const number = attempts.length + 1;
    await new Promise<void>((proceed, reject) => {
      attempts.push({ ...context, proceed });
      once(context.signal, "abort").then(reject);
    });
    await context.commit(async () => ({ number }));
  },
};

const tooLarge: JobKind = {
  name: "too-large",
  run: () => Promise.reject(Object.assign(new Error("No room"), { code: "ENOSPC" })),
};

const lab = useLab([held, tooLarge]);
let campaignId: string;

beforeEach(async () => {
  attempts.length = 0;
  campaignId = await newCampaign();
  await freshEvaluation(campaignId);
});

async function attempt(number: number) {
  await expect.poll(() => attempts.length).toBe(number);
  return attempts[number - 1]!;
}

async function startHeld() {
  const jobId = await platform().db.transaction((tx) => enqueue(tx, held, { campaignId, actor: eve, payload: {} }));
  platform().queue.wake();
  return { campaignId, jobId };
}

test("a running job shows its progress, and a cancelled one is stopped and cannot commit", async () => {
  const job = await startHeld();
  const first = await attempt(1);
  first.onProgress(0.4);
  await expect.poll(() => services.getJob(eve, job)).toMatchObject({ state: "running", progress: 0.4 });

  expect(await services.cancelJob(eve, job)).toEqual({ cancelled: true });
  await expect.poll(() => first.signal.aborted).toBe(true);
  await expect(first.commit(async () => ({ late: true }))).rejects.toThrow();
  expect(await services.getJob(eve, job)).toMatchObject({ state: "cancelled", result: null });
  expect(await services.cancelJob(eve, job)).toEqual({ cancelled: false });
});

test("a silent job is run again, and only the new attempt can commit", async () => {
  const job = await startHeld();
  const first = await attempt(1);
  await recoverJobs(3600);
  expect(await services.getJob(eve, job)).toMatchObject({ state: "running" });

  await recoverJobs(-60);
  const second = await attempt(2);
  await expect(first.commit(async () => ({ late: true }))).rejects.toThrow();
  second.proceed();
  expect(await ended(campaignId, job)).toMatchObject({ state: "done", result: { number: 2 } });
});

test("a job that is lost three times is given up, and cleared up after as any that fails", async () => {
  const job = await startHeld();
  for (const number of [1, 2, 3]) {
    await attempt(number);
    await recoverJobs(-60);
  }
  expect(await ended(campaignId, job)).toMatchObject({ failure: { message: expect.stringContaining("3 times") } });
  expect(held.onFailure).toHaveBeenCalledExactlyOnceWith(expect.anything(), expect.objectContaining({ campaignId }));
  expect(attempts).toHaveLength(3);
});

test("a job that fills the disk is tried again, but not for ever", async () => {
  const row = { campaignId, kind: tooLarge.name, payload: {}, createdBy: eve.id, heartbeatAt: new Date(0) };
  const [patient, last] = await platform()
    .db.insert(jobs)
    .values([1438, 1439].map((attempt) => ({ ...row, attempt })))
    .returning();
  await recoverJobs(30);
  const failure = { message: expect.stringContaining("disk is full") };
  expect(await ended(campaignId, { jobId: last!.id })).toMatchObject({ state: "failed", failure });
  const waiting = { campaignId, jobId: patient!.id };
  await expect.poll(() => services.getJob(eve, waiting)).toMatchObject({ state: "queued", failure });
  await services.cancelJob(eve, waiting);
});

test("a job whose message was lost is delivered again", async () => {
  const [job] = await platform()
    .db.insert(jobs)
    .values({ campaignId, kind: held.name, payload: {}, createdBy: eve.id, heartbeatAt: new Date(0) })
    .returning();
  await recoverJobs(30);
  (await attempt(1)).proceed();
  expect(await ended(campaignId, { jobId: job!.id })).toMatchObject({ state: "done" });
});

test("a job that is running at shutdown is taken up after the restart", async () => {
  const job = await startHeld();
  await attempt(1);
  await lab.restart();
  (await attempt(2)).proceed();
  expect(await ended(campaignId, job)).toMatchObject({ state: "done", result: { number: 2 } });
});

test("a stale evaluation is marked, gives no report, and can be refreshed after a cancel", async () => {
  await importFile(campaignId, SCORES);
  await freshEvaluation(campaignId);
  // With both workers held, the refresh stays in the queue.
  await Promise.all([startHeld(), startHeld()]);
  await attempt(2);
  const { version } = await services.getCampaign(mia, { campaignId });
  await services.updatePlan(mia, { campaignId, version, plan: { ...PLAN, threshold: 60 }, reason: "Retuned" });

  const view = await services.getEvaluation(mia, { campaignId });
  expect(view).toMatchObject({ stale: true, job: { state: "queued" }, evaluation: { far: { errors: 1 } } });
  await expect(services.exportDraft(mia, { campaignId })).rejects.toMatchObject({ code: "conflict" });

  await services.cancelJob(mia, { campaignId, jobId: view.job!.id });
  for (const { proceed } of attempts) proceed();
  await services.refreshEvaluation(mia, { campaignId });
  expect((await freshEvaluation(campaignId)).far.errors).toBe(0);
  expect(await platform().db.select().from(jobs).where(eq(jobs.id, view.job!.id))).toMatchObject([{ attempt: 0 }]);
});

import { delay } from "es-toolkit";
import { z } from "zod";
import { describeProblem } from "@/lib/formats/input-error";
import { ServiceError } from "@/lib/platform/errors";
import type { JobView } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { getJob } from "@/lib/services/jobs/get-job";
import { API_LIMITS } from "./limits";

export const WAIT = {
  wait: z.number().min(0).max(API_LIMITS.waitSeconds).default(0).describe("Seconds to wait for the work to end"),
};

const problemAnswer = z.object({
  file: z.string(),
  line: z.int().optional(),
  column: z.string().optional(),
  value: z.string().optional(),
  cause: z.string(),
});

const questionAnswer = z.object({
  option: z.string(),
  choices: z.array(z.object({ value: z.union([z.string(), z.number()]), label: z.string() })),
});

const importResultAnswer = z.object({
  importId: z.uuid(),
  duplicate: z.boolean().describe("The campaign already had this file, and nothing has changed"),
  summary: z.string(),
  warnings: z.array(z.string()),
});

export const jobAnswer = z
  .object({
    id: z.uuid(),
    state: z.enum(["queued", "running", "done", "failed", "cancelled"]),
    progress: z.number().describe("From 0 to 1"),
    result: importResultAnswer.partial().nullable(),
    failure: z
      .object({
        message: z.string(),
        problems: z.array(problemAnswer),
        unlisted: z.int().describe("How many more problems there are"),
        question: questionAnswer.optional(),
      })
      .nullable(),
  })
  .meta({ id: "Job" });
export type JobAnswer = z.input<typeof jobAnswer>;

export const isRunning = ({ state }: Pick<JobView, "state">): boolean => state === "queued" || state === "running";

/** Asks the database, because the job may run in another process. The pauses grow with the wait. */
export async function awaitJob(
  { actor, input, request }: { actor: Actor; input: { campaignId: string; wait: number }; request: Request },
  jobId: string,
): Promise<JobAnswer> {
  const began = Date.now();
  for (;;) {
    const job = await getJob(actor, { campaignId: input.campaignId, jobId });
    const waited = Date.now() - began;
    if (!isRunning(job) || waited >= input.wait * 1000 || request.signal.aborted) return job as JobAnswer;
    await delay(Math.min(500, 10 + waited / 10));
  }
}

/** A file that did not get in is an error, so that `curl --fail` stops a script. */
export function statusOfJob(job: JobView): number {
  if (isRunning(job)) return 202;
  if (job.state === "done") return 200;
  const { message = "The import was cancelled.", problems = [] } = job.failure ?? {};
  const refusal = new ServiceError("file-refused", [message, ...problems.slice(0, 1).map(describeProblem)].join(" "));
  throw Object.assign(refusal, { job });
}

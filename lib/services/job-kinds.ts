import type { JobKind } from "@/lib/platform/jobs/job";
import { evaluateJob } from "./evaluations/evaluate.job";
import { importScoresJob } from "./imports/import-scores.job";

export const JOB_KINDS: JobKind[] = [evaluateJob, importScoresJob];

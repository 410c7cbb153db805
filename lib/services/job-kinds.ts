import type { JobKind } from "@/lib/platform/jobs/job";
import { evaluateJob } from "./evaluations/evaluate.job";
import { importJob } from "./imports/import.job";

export const JOB_KINDS: JobKind[] = [evaluateJob, importJob];

import type { AnyJobKind } from "@/lib/platform/jobs/job";
import { evaluateJob } from "./evaluations/evaluate.job";
import { demoJob } from "./folders/demo.job";
import { importJob } from "./imports/import.job";
import { issueJob } from "./reports/issue.job";

export const JOB_KINDS: AnyJobKind[] = [demoJob, evaluateJob, importJob, issueJob];

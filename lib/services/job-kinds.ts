import type { AnyJobKind } from "@/lib/platform/jobs/job";
import { evaluateJob } from "./evaluations/evaluate.job";
import { demoJob } from "./folders/demo.job";
import { importJob } from "./imports/import.job";
import { issueJob } from "./reports/issue.job";
import { combineJob } from "./studies/combine.job";
import { shardJob } from "./studies/shard.job";
import { vendorScoresJob } from "./studies/vendor-scores.job";
import { vendorSetMaker } from "./studies/vendor-set.job";

export const JOB_KINDS: AnyJobKind[] = [
  demoJob,
  evaluateJob,
  importJob,
  issueJob,
  combineJob,
  shardJob,
  vendorScoresJob,
  vendorSetMaker,
];

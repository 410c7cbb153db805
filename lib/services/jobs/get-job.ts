import { found } from "@/lib/platform/errors";
import { can } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import type { ImportPayload } from "@/lib/services/imports/import.job";
import { loadJob } from "./records";
import { jobSchema } from "./schemas";

export const getJob = defineRead({
  name: "get-job",
  input: jobSchema,
  permission: "campaign.read",
  async run({ db, actor, input }) {
    const { job, payload } = await loadJob(db, input);
    if (job.kind !== "import") return job;
    // An import's refusal quotes its file, which may hold names.
    const mayKnow = can(actor, "campaign.read-identities") || (payload as ImportPayload).token?.id === actor.token?.id;
    return found(can(actor, "campaign.import") && mayKnow ? job : undefined, "The job");
  },
});

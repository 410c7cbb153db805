import { found } from "@/lib/platform/errors";
import { can } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { loadJob } from "./records";
import { jobSchema } from "./schemas";

export const getJob = defineRead({
  name: "get-job",
  input: jobSchema,
  permission: "campaign.read",
  async run({ db, actor, input }) {
    const { job } = await loadJob(db, input);
    // An import's refusal quotes its file, which may hold names.
    return found(job.kind !== "import" || can(actor, "campaign.import") ? job : undefined, "The job");
  },
});

import { cancel } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { loadJob } from "./records";
import { jobSchema } from "./schemas";

/** `cancelled` is false if the job had already ended. */
export const cancelJob = defineWrite({
  name: "cancel-job",
  input: jobSchema,
  permission: "campaign.import",
  async run({ tx, input }) {
    const { id, kind, state } = (await loadJob(tx, input)).job;
    const cancelled = await cancel(tx, id);
    const change = { record: { type: "job", id }, before: { kind, state }, after: { kind, state: "cancelled" } };
    return { result: { cancelled }, audit: cancelled ? change : null };
  },
});

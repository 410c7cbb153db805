import { defineRead } from "@/lib/platform/service";
import { loadJob } from "./records";
import { jobSchema } from "./schemas";

export const getJob = defineRead({
  name: "get-job",
  input: jobSchema,
  permission: "campaign.read",
  run: async ({ db, input }) => (await loadJob(db, input)).job,
});

import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import { loadProfiles } from "./records";

export const listProfiles = defineRead({
  name: "list-profiles",
  input: noInputSchema,
  permission: "lab.use",
  run: ({ db }) => loadProfiles(db),
});

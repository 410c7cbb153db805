import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import { loadLabSettings } from "./records";

export const getLabSettings = defineRead({
  name: "get-lab-settings",
  input: noInputSchema,
  permission: "lab.use",
  run: ({ db }) => loadLabSettings(db),
});

import { defineRead } from "@/lib/platform/service";
import { runTask } from "@/lib/services/run-task";
import { previewPerturbationsSchema } from "./schemas";

export const previewPerturbations = defineRead({
  name: "preview-perturbations",
  input: previewPerturbationsSchema,
  permission: "lab.create-study",
  run: ({ input }) => runTask("drawPreview", input),
});

import type { z } from "zod";
import type { Database } from "@/db/types";
import { uploadPath } from "@/lib/platform/file-store";
import type { Actor } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { runTask } from "@/lib/services/run-task";
import { checkUpload, receivedFile, type ReceivedFile } from "@/lib/services/uploads/records";
import type { StudyPlan } from "./fit-study.task";
import { refuseAt } from "./records";
import { planStudySchema } from "./schemas";

export async function draftStudy(
  db: Database,
  sender: Actor,
  { design: asked, experiments, prints, model }: z.output<typeof planStudySchema>,
): Promise<{ plan: StudyPlan; file: ReceivedFile | null }> {
  const design = {
    ...asked,
    uncertainty: experiments.includes("uncertainty") ? asked.uncertainty : null,
    accuracy: experiments.includes("accuracy") ? asked.accuracy : null,
  };
  const file = prints && (await receivedFile(db, { ...prints, sender }));
  const own = file && { ...file, path: uploadPath(file.uploadId) };
  if (own) await checkUpload(db, own, own.path).catch(refuseAt("prints"));
  const source = { design, model, prints: own };
  return { plan: await runTask("fitStudy", source).catch(refuseAt(file ? "prints" : "experiments")), file };
}

/** What a study would do, before it is made. */
export const planStudy = defineRead({
  name: "plan-study",
  input: planStudySchema,
  permission: "lab.create-study",
  run: async ({ db, actor, input }): Promise<StudyPlan> => (await draftStudy(db, actor, input)).plan,
});

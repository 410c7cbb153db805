import { uploadPath } from "@/lib/platform/file-store";
import { defineRead } from "@/lib/platform/service";
import { runTask } from "@/lib/services/run-task";
import { checkUpload, receivedFile } from "@/lib/services/uploads/records";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { refuseAt } from "./records";
import { readDistortionModelSchema } from "./schemas";

/** The model that an upload holds, or one fitted to its landmark pairs. It goes into `create-study` as it is. */
export const readDistortionModel = defineRead({
  name: "read-distortion-model",
  input: readDistortionModelSchema,
  permission: "lab.create-study",
  async run({ db, actor, input: { kind, ...upload } }): Promise<DistortionModel> {
    const file = await receivedFile(db, { ...upload, sender: actor });
    const path = uploadPath(file.uploadId);
    await checkUpload(db, file, path).catch(refuseAt("model"));
    return runTask("makeModel", { kind, source: { name: file.name, path } }).catch(refuseAt("model"));
  },
});

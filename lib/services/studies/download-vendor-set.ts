import { DiskFile } from "@/lib/formats/disk-file";
import { ServiceError } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { inStudySchema } from "./schemas";
import { vendorSetJob, vendorSetPath } from "./vendor-set";

export const downloadVendorSet = defineRead({
  name: "download-vendor-set",
  input: inStudySchema,
  permission: "study.run",
  async run({ db, input: { studyId } }): Promise<File> {
    if ((await vendorSetJob(db, studyId))?.state !== "done")
      throw new ServiceError("conflict", "The templates are not ready. Prepare them first.");
    // It goes to a vendor, and the study's name may name the others.
    return DiskFile.open(vendorSetPath(studyId), `templates-${studyId.slice(0, 8)}.zip`, "application/zip");
  },
});

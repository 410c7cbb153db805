import { jobs } from "@/db/schema/jobs";
import { enqueue } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { refuseIfTooLarge } from "@/lib/whitebox/vendor/limits";
import { loadStudy, refuseAt, studyRecord } from "./records";
import { prepareVendorSetSchema } from "./schemas";
import { makingVendorSet } from "./vendor-set";
import { vendorSetMaker } from "./vendor-set.job";

/** Starts on a ZIP of the study's templates and pair list, in place of any before. */
export const prepareVendorSet = defineWrite({
  name: "prepare-vendor-set",
  input: prepareVendorSetSchema,
  permission: "study.run",
  async run({ tx, actor, input: { studyId, format } }) {
    await loadStudy(tx, studyId)
      .then(({ design }) => refuseIfTooLarge(design))
      .catch(refuseAt("studyId"));
    await tx.delete(jobs).where(makingVendorSet(studyId));
    await enqueue(tx, vendorSetMaker, { studyId, actor, payload: { format } });
    return { result: null, audit: { record: studyRecord(studyId), after: { format } } };
  },
});

import { rm } from "node:fs/promises";
import { eq } from "drizzle-orm";
import { studies } from "@/db/schema/studies";
import { LAB_CHAIN } from "@/lib/platform/audit";
import { defineWrite } from "@/lib/platform/service";
import { releaseFile, removeSupersededFiles } from "@/lib/platform/superseded-files";
import { loadManagedStudy, studyRecord } from "./records";
import { inStudySchema } from "./schemas";
import { vendorSetPath } from "./vendor-set";

/** Its results, jobs and prints go with it. The lab's history says who deleted a study, and not what it was called. */
export const deleteStudy = defineWrite({
  name: "delete-study",
  input: inStudySchema,
  permission: "study.read",
  async run({ tx, actor, input: { studyId } }) {
    const { prints } = await loadManagedStudy(tx, actor, studyId);
    await tx.delete(studies).where(eq(studies.id, studyId));
    if (prints) await releaseFile(tx, prints.sha256);
    return { result: null, audit: { chain: LAB_CHAIN, record: studyRecord(studyId) } };
  },
  async tidy({ db, input: { studyId } }) {
    await removeSupersededFiles(db);
    await rm(vendorSetPath(studyId), { force: true });
  },
});

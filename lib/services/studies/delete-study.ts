import { rm } from "node:fs/promises";
import { eq, sql } from "drizzle-orm";
import { studies } from "@/db/schema/studies";
import { LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { storedPath } from "@/lib/platform/file-store";
import { defineWrite } from "@/lib/platform/service";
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
    // Studies are created under this lock, so none can take up the same prints meanwhile.
    await lockChain(tx, LAB_CHAIN);
    await tx.delete(studies).where(eq(studies.id, studyId));
    if (prints && (await tx.$count(studies, eq(sql`${studies.prints} ->> 'sha256'`, prints.sha256))) === 0)
      await rm(storedPath(prints.sha256), { force: true });
    await rm(vendorSetPath(studyId), { force: true });
    return { result: null, audit: { chain: LAB_CHAIN, record: studyRecord(studyId) } };
  },
});

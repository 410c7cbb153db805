import { and, eq } from "drizzle-orm";
import { studyMembers } from "@/db/schema/studies";
import { defineWrite } from "@/lib/platform/service";
import { loadUser } from "@/lib/services/users/records";
import { loadManagedStudy, studyRecord } from "./records";
import { unshareStudySchema } from "./schemas";

export const unshareStudy = defineWrite({
  name: "unshare-study",
  input: unshareStudySchema,
  permission: "study.read",
  async run({ tx, actor, input: { studyId, userId } }) {
    await loadManagedStudy(tx, actor, studyId);
    const { name } = await loadUser(tx, userId);
    const [removed] = await tx
      .delete(studyMembers)
      .where(and(eq(studyMembers.studyId, studyId), eq(studyMembers.userId, userId)))
      .returning();
    return { result: null, audit: removed ? { record: studyRecord(studyId), before: { sharedWith: name } } : null };
  },
});

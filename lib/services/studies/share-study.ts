import { and, eq } from "drizzle-orm";
import { studyMembers } from "@/db/schema/studies";
import { users } from "@/db/schema/users";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadManagedStudy, studyRecord } from "./records";
import { shareStudySchema } from "./schemas";

/** By address, because an evaluator may not list the accounts. */
export const shareStudy = defineWrite({
  name: "share-study",
  input: shareStudySchema,
  permission: "study.read",
  async run({ tx, actor, input: { studyId, email } }) {
    const { createdBy } = await loadManagedStudy(tx, actor, studyId);
    const [user] = await tx
      .select()
      .from(users)
      .where(and(eq(users.email, email), users.active));
    if (!user) throw invalidField("email", "No active account has this address");
    if (user.id === createdBy) throw invalidField("email", "This is the study’s creator");
    const [added] = await tx
      .insert(studyMembers)
      .values({ studyId, userId: user.id })
      .onConflictDoNothing()
      .returning();
    return { result: null, audit: added ? { record: studyRecord(studyId), after: { sharedWith: user.name } } : null };
  },
});

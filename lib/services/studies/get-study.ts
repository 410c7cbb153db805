import { eq } from "drizzle-orm";
import { attempt } from "es-toolkit";
import { studyMembers } from "@/db/schema/studies";
import { users } from "@/db/schema/users";
import { actorColumns } from "@/lib/platform/authorise";
import type { JobView } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { loadUser } from "@/lib/services/users/records";
import type { Design } from "@/lib/whitebox/study/design";
import { comparisonsOf } from "@/lib/whitebox/study/shards";
import { refuseIfTooLarge } from "@/lib/whitebox/vendor/limits";
import { loadStudy, managedBy } from "./records";
import { runViews, type RunView } from "./run-views";
import { inStudySchema } from "./schemas";
import { vendorSetJob } from "./vendor-set";

export interface StudyView {
  id: string;
  name: string;
  creator: string;
  design: Design;
  /** For each matcher. */
  comparisons: number;
  /** The name of the lab's own ZIP. */
  prints: string | null;
  runs: RunView[];
  /** The making of the templates for a vendor, if they were asked for. */
  vendorSet: JobView | null;
  /** Why they cannot be. */
  tooLargeForVendor: string | null;
  members: Actor[];
  /** Whether the reader may share and delete it. */
  managed: boolean;
}

function whyTooLarge(design: Design): string | null {
  const [error] = attempt<void, Error>(() => refuseIfTooLarge(design));
  return error?.message ?? null;
}

/** Without the results, so that a page can ask for it every second. */
export const getStudy = defineRead({
  name: "get-study",
  input: inStudySchema,
  permission: "study.read",
  async run({ db, actor, input: { studyId } }): Promise<StudyView> {
    const study = await loadStudy(db, studyId);
    const { id, name, design, prints } = study;
    return {
      id,
      name,
      creator: (await loadUser(db, study.createdBy)).name,
      design,
      comparisons: comparisonsOf(design),
      prints: prints?.name ?? null,
      runs: await runViews(db, [id]),
      vendorSet: await vendorSetJob(db, id),
      tooLargeForVendor: whyTooLarge(design),
      members: await db
        .select(actorColumns)
        .from(studyMembers)
        .innerJoin(users, eq(users.id, studyMembers.userId))
        .where(eq(studyMembers.studyId, id))
        .orderBy(users.name),
      managed: managedBy(actor, study),
    };
  },
});

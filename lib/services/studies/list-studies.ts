import { desc, eq } from "drizzle-orm";
import { studies } from "@/db/schema/studies";
import { users } from "@/db/schema/users";
import { studiesOf } from "@/lib/platform/authorise";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import { comparisonsOf } from "@/lib/whitebox/study/shards";
import { runViews, type RunView } from "./run-views";

export interface StudySummary {
  id: string;
  name: string;
  creator: string;
  createdAt: Date;
  synthetic: boolean;
  /** For each matcher. */
  comparisons: number;
  runs: RunView[];
}

export const listStudies = defineRead({
  name: "list-studies",
  input: noInputSchema,
  permission: "lab.use",
  async run({ db, actor }): Promise<StudySummary[]> {
    const { id, name, design, prints, createdAt } = studies;
    const rows = await db
      .select({ id, name, design, prints, createdAt, creator: users.name })
      .from(studies)
      .innerJoin(users, eq(users.id, studies.createdBy))
      .where(studiesOf(actor))
      .orderBy(desc(createdAt));
    const runs = await runViews(
      db,
      rows.map((row) => row.id),
    );
    return rows.map(({ design, prints, ...study }) => ({
      ...study,
      synthetic: !prints,
      comparisons: comparisonsOf(design),
      runs: runs.filter(({ studyId }) => studyId === study.id),
    }));
  },
});

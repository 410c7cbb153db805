import { and, desc, eq, isNotNull } from "drizzle-orm";
import { groupBy } from "es-toolkit";
import { studies, studyRuns } from "@/db/schema/studies";
import { studiesOf } from "@/lib/platform/authorise";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadAnnex } from "./records";

export interface AnnexChoices {
  version: number;
  /** The names of the matchers in the annex, if there is one. */
  attached: string[] | null;
  /** Those that the caller may see, newest first, with the matchers that have finished. */
  studies: { id: string; name: string; runs: { id: string; name: string }[] }[];
}

export const getAnnexChoices = defineRead({
  name: "get-annex-choices",
  input: inCampaignSchema,
  permission: "campaign.write-report",
  async run({ db, actor, input }): Promise<AnnexChoices> {
    const { annex, version } = await loadAnnex(db, input.campaignId);
    const rows = await db
      .select({ study: { id: studies.id, name: studies.name }, run: { id: studyRuns.id, name: studyRuns.name } })
      .from(studyRuns)
      .innerJoin(studies, eq(studies.id, studyRuns.studyId))
      .where(and(isNotNull(studyRuns.results), studiesOf(actor)))
      .orderBy(desc(studies.createdAt), studyRuns.position);
    return {
      version,
      attached: annex && annex.results.matchers.map(({ name }) => name),
      studies: Object.values(groupBy(rows, ({ study }) => study.id)).map((own) => ({
        ...own[0]!.study,
        runs: own.map(({ run }) => run),
      })),
    };
  },
});

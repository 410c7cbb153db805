import { and, eq, inArray } from "drizzle-orm";
import { uniq } from "es-toolkit";
import { studies, studyRuns } from "@/db/schema/studies";
import { authorise } from "@/lib/platform/authorise";
import { invalidField, parseInput } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { studyAnnexSchema } from "@/lib/protocol/study-annex";
import { refuseWholeName } from "@/lib/services/names/keep-out-of-history";
import { annexEntry, loadAnnex, saveAnnex } from "./records";
import { attachStudySchema } from "./schemas";

/** Copies the chosen matchers' results, in place of any annex before. The study's name stays behind: it may name the others. */
export const attachStudy = defineWrite({
  name: "attach-study",
  input: attachStudySchema,
  permission: "campaign.write-report",
  current: ({ tx, input }) => loadAnnex(tx, input.campaignId),
  async run({ tx, actor, input: { campaignId, studyId, runIds } }, before) {
    await authorise(tx, actor, "study.read", { studyId });
    const runs = await tx
      .select({ results: studyRuns.results, model: studies.model })
      .from(studyRuns)
      .innerJoin(studies, eq(studies.id, studyRuns.studyId))
      .where(and(eq(studyRuns.studyId, studyId), inArray(studyRuns.id, runIds)))
      .orderBy(studyRuns.position);
    const finished = runs.flatMap(({ results }) => results ?? []);
    if (finished.length < uniq(runIds).length)
      throw invalidField("runIds", "Choose only matchers that have finished in this study");

    const results = { ...finished[0], matchers: finished.flatMap(({ matchers }) => matchers) };
    const annex = parseInput(studyAnnexSchema, { results, model: runs[0]!.model });
    const entry = annexEntry(annex);
    await refuseWholeName(tx, campaignId, "runIds", entry.matchers.join("\n"));
    const version = before.version + 1;
    await saveAnnex(tx, campaignId, { annex, version });
    return {
      result: { version },
      audit: {
        record: { type: "annex", id: campaignId },
        before: before.annex ? annexEntry(before.annex) : undefined,
        after: { studyId, ...entry },
      },
    };
  },
});

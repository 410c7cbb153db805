import { studies } from "@/db/schema/studies";
import { storeFiles, withScratchFolder } from "@/lib/platform/file-store";
import { defineWrite } from "@/lib/platform/service";
import { linkUpload } from "@/lib/services/uploads/records";
import { draftStudy } from "./plan-study";
import { refuseAt, studyRecord } from "./records";
import { startMatcher } from "./runs";
import { createStudySchema } from "./schemas";

/** Its history is a chain of its own, so the lab's tells nobody of it. */
export const createStudy = defineWrite({
  name: "create-study",
  input: createStudySchema,
  permission: "lab.create-study",
  prepare: ({ db, actor, input }) => draftStudy(db, actor, input),
  async run({ tx, actor, input: { name, model, matcherIds }, prepared: { plan, file } }) {
    const { design, fingerprint } = plan;
    const prints = file && { name: file.name, sha256: file.sha256 };
    const [study] = await tx
      .insert(studies)
      .values({ name, design, prints, model, fingerprint, createdBy: actor.id })
      .returning();
    const matchers: string[] = [];
    for (const id of matcherIds) matchers.push(await startMatcher(tx, actor, study!, id, "matcherIds"));
    if (file)
      await withScratchFolder(async (scratch) => storeFiles(await linkUpload(file, scratch))).catch(refuseAt("prints"));

    const { seed, uncertainty, accuracy } = design;
    const after = { name, matchers, studySeed: seed, uncertainty, accuracy, prints, model: model?.name };
    return { result: { studyId: study!.id }, audit: { chain: study!.id, record: studyRecord(study!.id), after } };
  },
});

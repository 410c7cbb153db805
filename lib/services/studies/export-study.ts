import { found } from "@/lib/platform/errors";
import { platform } from "@/lib/platform/platform";
import { defineRead } from "@/lib/platform/service";
import { REPORT_FORMATS } from "@/lib/report/formats";
import { downloadName } from "@/lib/services/download-name";
import { loadLabSettings } from "@/lib/services/lab/records";
import { runTask } from "@/lib/services/run-task";
import { resultsSoFar } from "./load-results";
import { loadStudy } from "./records";
import { exportStudySchema } from "./schemas";

/** Of the matchers that have finished. */
export const exportStudy = defineRead({
  name: "export-study",
  input: exportStudySchema,
  permission: "study.read",
  async run({ db, input: { studyId, format } }): Promise<File> {
    const { name: title } = await loadStudy(db, studyId);
    const input = {
      ...found((await resultsSoFar(db, studyId)) ?? undefined, "A matcher that has finished"),
      title,
      lab: (await loadLabSettings(db)).lab,
      softwareVersion: platform().softwareVersion,
      date: new Date().toISOString().slice(0, 10),
    };
    const bytes = new Uint8Array(await runTask("renderStudy", { format, input }));
    return new File([bytes], downloadName(title, `study.${format}`), { type: REPORT_FORMATS[format].mediaType });
  },
});

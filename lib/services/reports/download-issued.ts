import { DiskFile } from "@/lib/formats/disk-file";
import { found } from "@/lib/platform/errors";
import { storedPath } from "@/lib/platform/file-store";
import { defineRead } from "@/lib/platform/service";
import { REPORT_FORMATS } from "@/lib/report/formats";
import { downloadName } from "@/lib/services/download-name";
import { loadIssued } from "./records";
import { downloadIssuedSchema } from "./schemas";

const KINDS = { ...REPORT_FORMATS, bundle: { fileName: "evidence.zip", mediaType: "application/zip" } };

/** The stored bytes, never made again. So only its name can say that a revision has been replaced. */
export const downloadIssued = defineRead({
  name: "download-issued",
  input: downloadIssuedSchema,
  permission: "campaign.export-report",
  async run({ db, input: { campaignId, revision, file } }): Promise<File> {
    const issued = await loadIssued(db, campaignId);
    const report = found(
      issued.find((each) => each.revision === revision),
      "The revision",
    );
    const title = `${report.issue.number} rev${revision} ${report === issued[0] ? "" : "replaced"}`;
    const { fileName, mediaType } = KINDS[file];
    const { sha256 } = found(report.files[file], "The file");
    return DiskFile.open(storedPath(sha256), downloadName(title, fileName), mediaType);
  },
});

import { DiskFile } from "@/lib/formats/disk-file";
import { ServiceError } from "@/lib/platform/errors";
import { storedPath } from "@/lib/platform/file-store";
import { defineRead } from "@/lib/platform/service";
import { originalName } from "@/lib/services/download-name";
import { loadImport } from "./records";
import { importSchema } from "./schemas";

/** Not for certifiers: a column that we ignore may hold names, or the rows of someone who has withdrawn. */
export const downloadOriginal = defineRead({
  name: "download-original",
  input: importSchema,
  permission: "campaign.read-identities",
  async run({ db, input }): Promise<File> {
    const { kind, name, sha256, tableSha256 } = await loadImport(db, input);
    if (kind === "folder") throw new ServiceError("invalid", "A folder is not kept. Download its log and score files.");
    const [hash, fileName] = kind === "crew" ? [tableSha256, "crew-without-names.csv"] : [sha256, originalName(name)];
    return DiskFile.open(storedPath(hash), fileName, "application/octet-stream");
  },
});

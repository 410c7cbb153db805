import { crewImport } from "@/lib/services/crew/crew.kind";
import { folderImport } from "@/lib/services/folders/folder.kind";
import { logImport } from "./log.kind";
import { scoresImport } from "./scores.kind";
import { vendorImport } from "./vendor.kind";

/** Every kind of file that a campaign takes. */
export const IMPORT_KINDS = {
  crew: crewImport,
  folder: folderImport,
  log: logImport,
  scores: scoresImport,
  vendor: vendorImport,
};

export type ImportKindName = keyof typeof IMPORT_KINDS;

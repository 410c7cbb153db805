import { imports } from "@/db/schema/imports";
import { InputError } from "@/lib/formats/input-error";
import { appendAudit } from "@/lib/platform/audit";
import { type SealedFile, sealFile, storeFiles } from "@/lib/platform/file-store";
import { can } from "@/lib/platform/permissions";
import { originOf } from "@/lib/protocol/folder/report-json";
import { annexEntry } from "@/lib/services/annex/records";
import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import type { ImportKind } from "@/lib/services/imports/import-kind";
import { runTask } from "@/lib/services/run-task";
import type { FolderReading } from "./read-folder-zip.task";
import { isEmpty, restoreAnnex, restoreNarrative, saveRecords } from "./save-records";

export const folderImport: ImportKind<FolderReading & { sealed: [SealedFile, SealedFile][] }> = {
  // Its crew file may hold names. Its log and score files are kept.
  keepsOriginal: false,

  async read(request, control) {
    const reading = await runTask("readFolderZip", request, control);
    const sealed = await Promise.all(
      reading.parts.map(({ path, tablePath }) => Promise.all([sealFile(path), sealFile(tablePath)])),
    );
    const repeated = sealed.findIndex(([file], at) => sealed.findIndex(([other]) => other.sha256 === file.sha256) < at);
    if (repeated >= 0)
      throw new InputError(`${reading.parts[repeated]!.name} is a copy of another file in the folder. Remove it.`);
    return { ...reading, sealed };
  },

  async commit({ tx, campaignId, actor }, { records, report, parts, sealed }) {
    const { narrative, annex } = report;
    if (!can(actor, "campaign.edit-plan"))
      throw new InputError("A folder sets the plan, so only a lab manager can import one.");
    if (!(await isEmpty(tx, campaignId)))
      throw new InputError("This campaign already has records. Import the folder as a new campaign.");
    await saveRecords(tx, campaignId, records);
    const restored = await restoreNarrative(tx, campaignId, narrative);
    const annexed = await restoreAnnex(tx, campaignId, annex);
    const hashed = parts.map(({ path, tablePath, ...part }, at) => ({
      ...part,
      sha256: sealed[at]![0].sha256,
      tableSha256: sealed[at]![1].sha256,
    }));
    const files = hashed.map((file) => ({
      ...file,
      ...originOf(
        report,
        file,
        hashed.filter(({ kind }) => kind === file.kind),
      ),
    }));
    for (const file of files)
      await tx.insert(imports).values({ ...file, options: {}, campaignId, createdBy: actor.id });
    const { crew, entries, sessions, ...rest } = records;
    await appendAudit(tx, campaignId, actor, "import-folder", {
      record: { type: "campaign", id: campaignId },
      after: {
        ...rest,
        files,
        ...(restored === "restored" && { narrative }),
        ...(annexed === "restored" && { annex: annexEntry(annex!) }),
      },
    });
    if (files.length + entries.length > 0) await freezeIfPlanning(tx, campaignId, actor);
    await storeFiles(...sealed.flat());
    return {
      summary: "The crew is known by code alone: no name or contact is taken from a folder.",
      warnings: Object.entries({ narrative: restored, annex: annexed }).flatMap(([part, outcome]) =>
        outcome === "written already" ? `The folder's ${part} was not taken, because this campaign has one.` : [],
      ),
    };
  },
};

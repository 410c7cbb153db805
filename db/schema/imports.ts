import { isNull } from "drizzle-orm";
import { bigint, boolean, integer, json, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";
import type { Mapping } from "@/lib/formats/mapping";
import type { FileKind as MappedKind } from "@/lib/formats/target-columns";
import type { ImportOptions, ImportPreview } from "@/lib/protocol/import-preview";
import type { InputFile } from "@/lib/protocol/particulars";
import { campaignId, optionalCampaignId } from "./campaigns";
import { userId } from "./users";

type FileKind = InputFile["kind"];

/** A file on its way in. Its bytes wait in the temporary area. */
export const uploads = pgTable("uploads", {
  id: id(),
  /** Without one, the file is its sender's alone. */
  campaignId: optionalCampaignId(),
  name: text().notNull(),
  size: bigint({ mode: "number" }).notNull(),
  received: bigint({ mode: "number" }).notNull().default(0),
  /** What it was chosen as, and the file's own time, by which the browser resumes it. */
  kind: text().$type<FileKind>(),
  lastModified: bigint({ mode: "number" }),
  /** Set once the bytes here have been hashed, so that no later reading hashes them again. */
  sha256: text(),
  /** The job that last read it. */
  jobId: uuid(),
  /** Here and not with the job, so that it goes when the file goes. */
  preview: json().$type<ImportPreview>(),
  createdBy: userId().notNull(),
  createdAt: createdAt(),
});

export const imports = pgTable(
  "imports",
  {
    id: id(),
    campaignId: campaignId(),
    kind: text().$type<FileKind>().notNull(),
    /** Scores imported during the pilot. They have no times by which to tell, and never count. */
    pilot: boolean().notNull().default(false),
    name: text().notNull(),
    size: bigint({ mode: "number" }).notNull(),
    sha256: text().notNull(),
    /** What was read from it: a score table, the JSON of a log, or a crew file without its names. */
    tableSha256: text().notNull(),
    options: json().$type<ImportOptions>().notNull(),
    layout: text().notNull(),
    rows: bigint({ mode: "number" }).notNull(),
    people: integer().notNull(),
    supplier: text().notNull().default(""),
    sdkVersion: text().notNull().default(""),
    /** Of a log that grows by posted attempts: the token, or else the user. Its `createdAt` is that of the last post. */
    poster: uuid(),
    withdrawnAt: instant(),
    withdrawalReason: text(),
    version: version(),
    createdBy: userId().notNull(),
    createdAt: createdAt(),
  },
  (table) => [uniqueIndex().on(table.campaignId, table.sha256).where(isNull(table.withdrawnAt))],
);

/** Stored files that a longer one has replaced, or whose record was deleted. The sweep removes them. */
export const supersededFiles = pgTable("superseded_files", { sha256: text().primaryKey(), createdAt: createdAt() });

/** The lab's saved mappings, one for each set of column names. */
export const mappings = pgTable(
  "mappings",
  {
    id: id(),
    name: text().notNull(),
    kind: text().$type<MappedKind>().notNull(),
    /** A hash of the column names, in any order and letter case. */
    headerKey: text().notNull(),
    mapping: json().$type<Mapping>().notNull(),
    createdBy: userId().notNull(),
    createdAt: createdAt(),
  },
  (table) => [uniqueIndex().on(table.kind, table.headerKey)],
);

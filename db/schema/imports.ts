import { isNull } from "drizzle-orm";
import { bigint, boolean, integer, json, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";
import type { FileOptions } from "@/lib/formats/file-options";
import { campaignId } from "./campaigns";
import { userId } from "./users";

/** A file on its way in. Its bytes wait in the temporary area. */
export const uploads = pgTable("uploads", {
  id: id(),
  campaignId: campaignId(),
  name: text().notNull(),
  size: bigint({ mode: "number" }).notNull(),
  received: bigint({ mode: "number" }).notNull().default(0),
  createdBy: userId().notNull(),
  createdAt: createdAt(),
});

export const imports = pgTable(
  "imports",
  {
    id: id(),
    campaignId: campaignId(),
    kind: text().$type<"scores" | "log" | "crew" | "folder">().notNull(),
    /** Scores imported during the pilot. They have no times by which to tell, and never count. */
    pilot: boolean().notNull().default(false),
    name: text().notNull(),
    size: bigint({ mode: "number" }).notNull(),
    sha256: text().notNull(),
    /** What was read from it: a score table, the JSON of a log, or a crew file without its names. */
    tableSha256: text().notNull(),
    options: json().$type<FileOptions>().notNull(),
    layout: text().notNull(),
    rows: bigint({ mode: "number" }).notNull(),
    people: integer().notNull(),
    withdrawnAt: instant(),
    withdrawalReason: text(),
    version: version(),
    createdBy: userId().notNull(),
    createdAt: createdAt(),
  },
  (table) => [uniqueIndex().on(table.campaignId, table.sha256).where(isNull(table.withdrawnAt))],
);

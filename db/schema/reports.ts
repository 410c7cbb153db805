import { sql } from "drizzle-orm";
import {
  boolean,
  date,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";
import type { Issue } from "@/lib/protocol/particulars";
import type { StudyAnnex } from "@/lib/protocol/study-annex";
import { campaignId } from "./campaigns";
import { jobs } from "./jobs";
import { userId } from "./users";

export const narratives = pgTable("narratives", {
  campaignId: campaignId().primaryKey(),
  /** Read through `narrativeSchema`. */
  narrative: json().notNull(),
  version: version(),
});

/** A copy, with no link to the study that it came from. Detaching leaves the row, for its version. */
export const studyAnnexes = pgTable("study_annexes", {
  campaignId: campaignId().primaryKey(),
  annex: json().$type<StudyAnnex>(),
  version: version(),
});

/** One round of review. `approved` lasts until the files exist. */
export const submissions = pgTable(
  "submissions",
  {
    id: id(),
    campaignId: campaignId(),
    /** From 1, within the campaign. */
    round: integer().notNull(),
    state: text().$type<"in-review" | "withdrawn" | "returned" | "voided" | "approved" | "issued">().notNull(),
    /** Names, in the file store, the JSON of exactly what is reviewed. */
    sha256: text().notNull(),
    /** A digest of each part of it, by which to tell what has changed since. */
    parts: json().$type<Record<string, string>>().notNull(),
    /** The revisions of the inputs, and of the narrative and annex together, which rise even with a change that is undone again. */
    inputsRevision: integer().notNull(),
    narrativeVersion: integer().notNull(),
    authors: json().$type<{ id: string; name: string }[]>().notNull(),
    /** Why it is to replace the issued report, if there is one. */
    correction: text(),
    submittedBy: text().notNull(),
    submittedAt: createdAt(),
    /** Who ended the review, when and why. Nobody voids one. */
    decidedBy: text(),
    decidedAt: instant(),
    reason: text(),
    /** The job last asked to issue it. */
    jobId: uuid().references(() => jobs.id),
  },
  (table) => [
    unique().on(table.campaignId, table.round),
    uniqueIndex()
      .on(table.campaignId)
      .where(sql`${table.state} in ('in-review', 'approved')`),
  ],
);

export const reportComments = pgTable(
  "report_comments",
  { id: id(), campaignId: campaignId(), text: text().notNull(), createdBy: userId().notNull(), createdAt: createdAt() },
  (table) => [index().on(table.campaignId)],
);

/** A campaign's number, from its first approval on. A trigger refuses update, delete and truncate. */
export const reportNumbers = pgTable(
  "report_numbers",
  {
    campaignId: campaignId().primaryKey(),
    /** Made-up data have a sequence of their own, so that trying the demo takes none of the lab's numbers. */
    synthetic: boolean().notNull(),
    sequence: integer().notNull(),
    number: text().notNull(),
  },
  (table) => [unique().on(table.synthetic, table.sequence)],
);

/** A row exists only once its files do. A trigger refuses update, delete and truncate. */
export const issuedReports = pgTable(
  "issued_reports",
  {
    campaignId: campaignId(),
    revision: integer().notNull(),
    submissionId: uuid()
      .notNull()
      .unique()
      .references(() => submissions.id),
    issue: json().$type<Issue>().notNull(),
    date: date().notNull(),
    /** In the file store: the report in each format, and the bundle. */
    files: json().$type<Record<string, { sha256: string; size: number }>>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.revision] })],
);

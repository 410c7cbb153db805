import { index, integer, json, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id } from "@/db/columns";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import type { Design } from "@/lib/whitebox/study/design";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { userId } from "./users";

/** A white-box study of matchers. What decides its comparisons never changes, so a matcher can join it later. */
export const studies = pgTable("studies", {
  id: id(),
  name: text().notNull(),
  design: json().$type<Design>().notNull(),
  /** The lab's own ZIP in the file store, or null for synthetic prints. */
  prints: json().$type<{ name: string; sha256: string }>(),
  /** The lab's own distortion model, or null for ours. */
  model: json().$type<DistortionModel>(),
  /** Of the templates that it compares, by which to tell whether a later release still makes the same. */
  fingerprint: text().notNull(),
  createdBy: userId().notNull(),
  createdAt: createdAt(),
});

export const studyId = () => uuid().references(() => studies.id, { onDelete: "cascade" });

/** Those with whom a study is shared. */
export const studyMembers = pgTable(
  "study_members",
  { studyId: studyId().notNull(), userId: userId().notNull() },
  (table) => [primaryKey({ columns: [table.studyId, table.userId] })],
);

/** One matcher's way through a study. Until it has results, its jobs say how far it is. */
export const studyRuns = pgTable(
  "study_runs",
  {
    id: id(),
    studyId: studyId().notNull(),
    position: integer().notNull(),
    /** As the server's configuration names it, or null where a vendor brought the scores. */
    matcherId: text(),
    name: text().notNull(),
    /** A hash of the software's build and the matcher's configuration, which all its shards must share. */
    conditions: text(),
    /** Of this matcher alone, and complete in themselves. */
    results: json().$type<StudyResults>(),
  },
  (table) => [index().on(table.studyId)],
);

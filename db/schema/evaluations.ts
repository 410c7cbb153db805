import { integer, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { campaignId } from "./campaigns";
import { jobs } from "./jobs";

/** A campaign's last evaluation. It is fresh while `evaluatedRevision` equals `inputsRevision`, on the same build. */
export const evaluations = pgTable("evaluations", {
  campaignId: campaignId().primaryKey(),
  inputsRevision: integer().notNull().default(1),
  evaluatedRevision: integer().notNull().default(0),
  /** Not jsonb, which would reorder its keys. */
  evaluation: json().$type<Evaluation>(),
  evaluatedAt: instant(),
  /** The build of the software that made it. */
  build: text().notNull().default(""),
  /** The job last asked to refresh it. */
  jobId: uuid()
    .notNull()
    .references(() => jobs.id),
});

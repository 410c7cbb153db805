import { sql } from "drizzle-orm";
import { check, doublePrecision, index, integer, json, pgEnum, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "@/db/columns";
import type { Refusal } from "@/lib/formats/input-error";
import { optionalCampaignId } from "./campaigns";
import { studyId } from "./studies";
import { userId } from "./users";

export const jobState = pgEnum("job_state", ["queued", "running", "done", "failed", "cancelled"]);

/** What is true of a job. pg-boss only delivers its id. */
export const jobs = pgTable(
  "jobs",
  {
    id: id(),
    campaignId: optionalCampaignId(),
    studyId: studyId(),
    kind: text().notNull(),
    lane: text().$type<"foreground" | "background">().notNull().default("foreground"),
    /** Its place among those that were asked for with it. Lower goes first, so a small study overtakes a large one. */
    turn: integer().notNull().default(0),
    payload: json().notNull(),
    state: jobState().notNull().default("queued"),
    progress: doublePrecision().notNull().default(0),
    attempt: integer().notNull().default(0),
    /** How many attempts ended with the loss of their process. */
    losses: integer().notNull().default(0),
    /** The name under which the last attempt's process connects to the database. */
    process: text(),
    heartbeatAt: instant().notNull().defaultNow(),
    result: json(),
    /** Why it failed, or why it waits to be tried again. Not jsonb, which could not quote a NUL from a bad file. */
    failure: json().$type<Refusal>(),
    createdBy: userId().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.campaignId, table.createdAt),
    index().on(table.studyId),
    index().on(table.state),
    check("jobs_one_scope", sql`num_nonnulls(campaign_id, study_id) = 1`),
  ],
);

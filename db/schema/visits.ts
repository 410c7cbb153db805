import { index, numeric, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, signature, version } from "@/db/columns";
import { campaignId } from "./campaigns";
import { crewMembers } from "./crew";
import { sessions } from "./sessions";

/** What was paid for a session. Its key allows one payment only. */
export const incentives = pgTable("incentives", {
  sessionId: uuid()
    .primaryKey()
    .references(() => sessions.id),
  amount: numeric({ precision: 12, scale: 3, mode: "number" }).notNull(),
  /** An ISO 4217 code. */
  currency: text().notNull(),
  ...signature(),
  version: version(),
});

/** It has no free text, which erasing a person could not reach. */
export const calls = pgTable(
  "calls",
  {
    id: id(),
    campaignId: campaignId(),
    memberId: uuid()
      .notNull()
      .references(() => crewMembers.id, { onDelete: "cascade" }),
    outcome: text().$type<"reached" | "left-message" | "no-answer">().notNull(),
    ...signature(),
  },
  (table) => [index().on(table.campaignId)],
);

/** Those that concern no person. One that does is an observation. */
export const incidents = pgTable(
  "incidents",
  {
    id: id(),
    campaignId: campaignId(),
    /** Of the device unit, if it concerns one. */
    serial: text(),
    note: text().notNull(),
    ...signature(),
  },
  (table) => [index().on(table.campaignId)],
);

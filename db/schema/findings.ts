import { index, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { id, instant, signature, version } from "@/db/columns";
import type { Observation } from "@/lib/protocol/campaign";
import { campaignId } from "./campaigns";

export const observations = pgTable(
  "observations",
  {
    id: id(),
    campaignId: campaignId(),
    subject: text().notNull(),
    at: instant().notNull(),
    kind: text().$type<Observation["kind"]>().notNull(),
    note: text().notNull(),
  },
  (table) => [index().on(table.campaignId)],
);

/** Those in force. Putting a transaction back deletes its row, and the audit trail keeps both steps. */
export const exclusions = pgTable(
  "exclusions",
  {
    id: id(),
    campaignId: campaignId(),
    subject: text().notNull(),
    instance: text().notNull(),
    transaction: text().notNull(),
    reason: text().notNull(),
    ...signature(),
  },
  (table) => [unique().on(table.campaignId, table.subject, table.instance, table.transaction)],
);

export const justifications = pgTable(
  "justifications",
  { campaignId: campaignId(), code: text().notNull(), text: text().notNull(), ...signature(), version: version() },
  (table) => [primaryKey({ columns: [table.campaignId, table.code] })],
);

import { doublePrecision, index, jsonb, pgTable, text, unique } from "drizzle-orm/pg-core";
import { id, signature } from "@/db/columns";
import type { AttemptKind } from "@/lib/formats/attempt";
import type { HeldSession } from "@/lib/protocol/placing/records";
import { campaignId } from "./campaigns";

// Times are text here, so that a campaign folder's come back as it wrote them.

const said = () => ({ kind: text().$type<AttemptKind>(), instance: text().notNull(), transaction: text().notNull() });

/** Sessions that a campaign folder brought. They were held elsewhere, so they are in no calendar. */
export const folderSessions = pgTable(
  "folder_sessions",
  {
    id: id(),
    campaignId: campaignId(),
    subject: text().notNull(),
    device: text().notNull(),
    start: text().notNull(),
    end: text(),
    ...said(),
    steps: jsonb().$type<HeldSession["steps"]>().notNull(),
  },
  (table) => [index().on(table.campaignId, table.subject)],
);

export const clockOffsets = pgTable(
  "clock_offsets",
  {
    id: id(),
    campaignId: campaignId(),
    device: text().notNull(),
    from: text(),
    aheadSeconds: doublePrecision().notNull(),
    reason: text().notNull(),
  },
  (table) => [unique().on(table.campaignId, table.device, table.from).nullsNotDistinct()],
);

/** Those in force. Undoing one deletes its row, and the audit trail keeps both steps. */
export const rowDecisions = pgTable(
  "row_decisions",
  {
    id: id(),
    campaignId: campaignId(),
    device: text().notNull(),
    times: jsonb().$type<string[]>().notNull(),
    subject: text().notNull(),
    ...said(),
    reason: text().notNull(),
    ...signature(),
  },
  (table) => [index().on(table.campaignId)],
);

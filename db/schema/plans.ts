import { index, jsonb, pgTable, text, unique } from "drizzle-orm/pg-core";
import { createdAt, id, signature, version } from "@/db/columns";
import type { Amendment, DeviceUnit } from "@/lib/protocol/campaign";
import { campaignId } from "./campaigns";

/** The lab's own profiles. The shipped ones are code. */
export const profiles = pgTable("profiles", {
  id: text().primaryKey(),
  /** Read through `profileSchema`. */
  profile: jsonb().notNull(),
  version: version(),
  createdAt: createdAt(),
});

export const deviceUnits = pgTable(
  "device_units",
  {
    id: id(),
    campaignId: campaignId(),
    serial: text().notNull(),
    build: text().notNull(),
    events: jsonb().$type<DeviceUnit["events"]>().notNull(),
    version: version(),
  },
  (table) => [unique().on(table.campaignId, table.serial)],
);

export const amendments = pgTable(
  "amendments",
  {
    id: id(),
    campaignId: campaignId(),
    changes: jsonb().$type<Amendment["changes"]>().notNull(),
    reason: text().notNull(),
    ...signature(),
  },
  (table) => [index().on(table.campaignId)],
);

import { boolean, jsonb, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";
import { userId } from "./users";

export const campaigns = pgTable("campaigns", {
  id: id(),
  /** Read through `planSchema`, which fills in the defaults of fields added since it was stored. */
  plan: jsonb().notNull(),
  synthetic: boolean().notNull().default(false),
  piloted: boolean().notNull().default(false),
  frozenAt: instant(),
  /** It never had records, and is shown to nobody. */
  discarded: boolean().notNull().default(false),
  /** Listed apart from the campaigns in hand. Nothing else about it changes. */
  archived: boolean().notNull().default(false),
  version: version(),
  createdAt: createdAt(),
});

export const optionalCampaignId = () => uuid().references(() => campaigns.id);

export const campaignId = () => optionalCampaignId().notNull();

export const members = pgTable("members", { campaignId: campaignId(), userId: userId().notNull() }, (table) => [
  primaryKey({ columns: [table.campaignId, table.userId] }),
]);

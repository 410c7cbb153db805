import { index, json, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "@/db/columns";
import { optionalCampaignId } from "./campaigns";
import { userId } from "./users";

/** A program's way in. An ended one stays, because the history names it. */
export const apiTokens = pgTable(
  "api_tokens",
  {
    id: id(),
    userId: userId().notNull(),
    name: text().notNull(),
    /** Of the secret, which is random and long, and so needs no slow hash. */
    sha256: text().notNull().unique(),
    /** The secret's last characters, by which to tell which one a script holds. */
    ending: text().notNull(),
    scopes: json().$type<string[]>().notNull(),
    /** The only campaign that it may know of. */
    campaignId: optionalCampaignId(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
    lastUsedAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.userId)],
);

import { index, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";
import type { CrewMember } from "@/lib/protocol/crew-member";
import type { Traits } from "@/lib/protocol/person";
import { campaignId } from "./campaigns";

/** The lab's pool. One person has another code in each campaign. */
export const people = pgTable("people", {
  id: id(),
  version: version(),
  createdAt: createdAt(),
});

/** Names and contacts. They are never copied anywhere else, so deleting the row erases the identity. */
export const identities = pgTable("identities", {
  personId: uuid()
    .primaryKey()
    .references(() => people.id),
  name: text().notNull(),
  email: text().notNull(),
  phone: text().notNull(),
  /** The latest known, for the next campaign. */
  traits: jsonb().$type<Traits>().notNull(),
  ageRecordedAt: instant().notNull().defaultNow(),
});

export const crewMembers = pgTable(
  "crew_members",
  {
    id: id(),
    campaignId: campaignId(),
    /** Null for someone known only by their code, as from a campaign folder. */
    personId: uuid().references(() => people.id),
    subject: text().notNull(),
    /** As recorded for this campaign, so that a later birthday changes no report. */
    details: jsonb().$type<Omit<CrewMember, "subject">>().notNull(),
    /** Why the status was last changed. */
    statusReason: text(),
    version: version(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.campaignId, table.subject),
    unique().on(table.campaignId, table.personId),
    index().on(table.personId),
  ],
);

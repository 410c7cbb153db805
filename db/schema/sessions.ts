import { doublePrecision, index, integer, jsonb, pgEnum, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";
import type { StationEntry } from "@/lib/protocol/campaign";
import type { Obstacle } from "@/lib/protocol/scheduling/board";
import type { VisitKind } from "@/lib/protocol/scheduling/diary";
import type { Run } from "@/lib/protocol/station/run";
import { campaignId } from "./campaigns";
import { crewMembers } from "./crew";
import { deviceUnits } from "./plans";
import { userId } from "./users";

/** A place in the lab, which all campaigns share. */
export const stations = pgTable("stations", { id: id(), name: text().notNull().unique(), version: version() });

/** A station as one campaign uses it. */
export const campaignStations = pgTable(
  "campaign_stations",
  {
    id: id(),
    campaignId: campaignId(),
    stationId: uuid()
      .notNull()
      .references(() => stations.id),
    unitId: uuid().references(() => deviceUnits.id, { onDelete: "set null" }),
    evaluatorId: userId(),
    version: version(),
  },
  (table) => [unique().on(table.campaignId, table.stationId)],
);

export const calendars = pgTable("calendars", {
  campaignId: campaignId().primaryKey(),
  /** Read through `calendarSchema`. */
  calendar: jsonb().notNull(),
  version: version(),
});

export const availabilities = pgTable("availabilities", {
  memberId: uuid()
    .primaryKey()
    .references(() => crewMembers.id, { onDelete: "cascade" }),
  /** Read through `availabilitySchema`. */
  availability: jsonb().notNull(),
  version: version(),
});

export const sessionState = pgEnum("session_state", [
  "booked",
  "checked-in",
  "under-way",
  "done",
  "no-show",
  "cancelled",
]);

/**
 * One visit. Exclusion constraints, which Drizzle cannot declare, keep two sessions that are not cancelled or a no-show
 * from sharing a person, a station or a serial number at any time, in any campaign.
 */
export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    campaignId: campaignId(),
    memberId: uuid()
      .notNull()
      .references(() => crewMembers.id),
    /** The member's person in the pool or, without one, the member's own id. */
    personKey: uuid().notNull(),
    stationId: uuid()
      .notNull()
      .references(() => stations.id),
    serial: text().notNull(),
    kind: text().$type<VisitKind>().notNull(),
    state: sessionState().notNull().default("booked"),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    /** When it really began and ended. */
    startedAt: instant(),
    endedAt: instant(),
    run: jsonb().$type<Run>(),
    /** The rules that a manager set aside for it, and why. */
    setAside: jsonb().$type<Obstacle[]>().notNull().default([]),
    overrideReason: text(),
    /** Shared by the sessions that one "schedule everyone" made, so that it can be undone. */
    batchId: uuid(),
    version: version(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.campaignId, table.startsAt), index().on(table.memberId)],
);

/** An attempt as an evaluator recorded it. The audit trail keeps each correction. */
export const stationEntries = pgTable(
  "station_entries",
  {
    id: id(),
    campaignId: campaignId(),
    /** Null for an entry from a campaign folder. */
    sessionId: uuid().references(() => sessions.id),
    at: instant().notNull(),
    device: text().notNull(),
    build: text().notNull(),
    subject: text().notNull(),
    instance: text().notNull(),
    kind: text().$type<StationEntry["kind"]>().notNull(),
    transaction: text().notNull(),
    attempt: integer().notNull(),
    outcome: text().$type<StationEntry["outcome"]>().notNull(),
    durationMs: doublePrecision(),
    version: version(),
  },
  (table) => [
    unique("station_entries_attempt").on(
      table.campaignId,
      table.subject,
      table.instance,
      table.kind,
      table.transaction,
      table.attempt,
    ),
    index().on(table.sessionId),
  ],
);

import { sql } from "drizzle-orm";
import { boolean, check, integer, json, pgEnum, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";

export const role = pgEnum("role", ["administrator", "lab-manager", "evaluator", "certifier"]);

export const users = pgTable("users", {
  id: id(),
  email: text().notNull().unique(),
  name: text().notNull(),
  role: role().notNull(),
  /** Null from an invitation or a reset until its link is used. */
  passwordHash: text(),
  active: boolean().notNull().default(true),
  version: version(),
  createdAt: createdAt(),
});

export type User = typeof users.$inferSelect;

export const userId = () => uuid().references(() => users.id);

/** The cookie holds only the id of one of these rows, so deleting it takes effect at once. */
export const signIns = pgTable("sign_ins", {
  id: id(),
  userId: userId().notNull(),
  method: text().notNull(),
  /** The first factor has been given, and the sign-in is good for nothing but giving the second. */
  awaitsCode: boolean().notNull(),
  createdAt: createdAt(),
  lastSeenAt: instant().notNull(),
  expiresAt: instant().notNull(),
});

/** The one-time link with which a user chooses a password. */
export const accountLinks = pgTable("account_links", {
  userId: userId().primaryKey(),
  tokenHash: text().notNull().unique(),
  /** Null for the command line. */
  issuedBy: userId(),
  expiresAt: instant().notNull(),
});

/** The last time that an administrator held a link which was enough to act in an existing user's name. */
export const handovers = pgTable("handovers", {
  userId: userId().primaryKey(),
  madeBy: userId().notNull(),
  madeAt: createdAt(),
  /** The colleague who has seen that the account is in the right hands. */
  confirmedBy: userId(),
  version: version(),
});

export const secondFactors = pgTable("second_factors", {
  userId: userId().primaryKey(),
  /** Encrypted with a key from the data folder. */
  sealedSecret: text().notNull(),
  confirmed: boolean().notNull().default(false),
  /** The 30-second step of the last code that was accepted. */
  lastStep: integer().notNull().default(0),
  recoveryHashes: text().array().notNull().default([]),
});

/** Who a user is to an OpenID Connect issuer. */
export const issuerSubjects = pgTable(
  "issuer_subjects",
  { issuer: text().notNull(), subject: text().notNull(), userId: userId().notNull() },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    unique("issuer_subjects_one_each").on(table.issuer, table.userId),
  ],
);

export const failedAttempts = pgTable("failed_attempts", {
  key: text().primaryKey(),
  /** Null for an address without an account. */
  userId: userId(),
  failures: integer().notNull(),
  waitUntil: instant().notNull(),
});

/** At most one row. */
export const accountPolicy = pgTable(
  "account_policy",
  { sole: boolean().primaryKey().default(true), requireSecondFactor: boolean().notNull() },
  ({ sole }) => [check("account_policy_one_row", sql`${sole}`)],
);

export const idempotencyKeys = pgTable(
  "idempotency_keys",
  {
    userId: userId().notNull(),
    key: text().notNull(),
    requestHash: text().notNull(),
    outcome: json().$type<{ result: unknown }>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key] })],
);

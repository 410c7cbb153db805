import { boolean, json, pgEnum, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant, version } from "@/db/columns";

export const role = pgEnum("role", ["administrator", "lab-manager", "evaluator", "certifier"]);

export const users = pgTable("users", {
  id: id(),
  email: text().notNull().unique(),
  name: text().notNull(),
  role: role().notNull(),
  passwordHash: text().notNull(),
  active: boolean().notNull().default(true),
  version: version(),
  createdAt: createdAt(),
});

export const userId = () => uuid().references(() => users.id);

/** The cookie holds only the id of one of these rows, so deleting it takes effect at once. */
export const signIns = pgTable("sign_ins", {
  id: id(),
  userId: userId().notNull(),
  expiresAt: instant().notNull(),
});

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

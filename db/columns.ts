import { sql } from "drizzle-orm";
import { integer, text, timestamp, uuid } from "drizzle-orm/pg-core";

export const id = () => uuid().primaryKey().defaultRandom();

export const instant = () => timestamp({ withTimezone: true });

export const createdAt = () => instant().notNull().defaultNow();

/** Rises with every update, so that a form can tell that someone else got there first. */
export const version = () =>
  integer()
    .notNull()
    .default(1)
    .$onUpdate(() => sql`version + 1`);

/** Who decided and when. It is a name and no account, because a campaign folder can come from another lab. */
export const signature = () => ({ by: text().notNull(), at: instant().notNull().defaultNow() });

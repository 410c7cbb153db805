import { sql } from "drizzle-orm";
import { accountPolicy, secondFactors, users } from "@/db/schema/users";

// Inside `exists`, Drizzle keeps the names of the tables even where the outer query has only one.
const own = sql`select from ${secondFactors} where ${secondFactors.userId} = ${users.id} and ${secondFactors.confirmed}`;
const required = sql`select from ${accountPolicy} where ${accountPolicy.requireSecondFactor}`;

/** Columns for a query on `users`. */
export const hasSecondFactor = sql<boolean>`exists (${own})`;
export const owesSecondFactor = sql<boolean>`(exists (${required}) and not exists (${own}))`;

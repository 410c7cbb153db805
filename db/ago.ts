import { sql, type SQL } from "drizzle-orm";

/** By the database's clock, which is the one that every host shares. */
export function secondsAgo(seconds: number): SQL {
  return sql`now() - make_interval(secs => ${seconds})`;
}

// Each process connects under a name of its own, so PostgreSQL knows which are alive without any heartbeat.
import { randomBytes } from "node:crypto";
import { type AnyColumn, sql, type SQL } from "drizzle-orm";
import type { Sql } from "postgres";
import { InputError } from "@/lib/formats/input-error";

/** Ends the name of the connection on which a process waits for jobs. */
export const TAKES_JOBS = " jobs";

const nameOfBuild = (build: string): string => `upperbound ${build.slice(0, 12)}`;

export const newProcessName = (build: string): string => `${nameOfBuild(build)} ${randomBytes(6).toString("hex")}`;

/** Two builds would migrate the schema under each other, and each would take the other's results for stale. */
export async function refuseOtherBuilds(client: Sql, build: string): Promise<void> {
  const others = await client`
    select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
    and application_name ~ '^upperbound [0-9a-f]{12} ' and not starts_with(application_name, ${nameOfBuild(build)})`;
  if (others.length > 0)
    throw new InputError("Another build of Upperbound is using this database. Stop all its servers and workers first.");
}

export const ownProcess = sql`(select nullif(application_name, '') from pg_stat_activity where pid = pg_backend_pid())`;

export function hasGone(process: AnyColumn): SQL {
  return sql`${process} is not null and not exists (select from pg_stat_activity where starts_with(application_name, ${process}))`;
}

export const someoneTakesJobs = sql<boolean>`exists (select from pg_stat_activity
  where datname = current_database() and application_name like ${`upperbound %${TAKES_JOBS}`})`;

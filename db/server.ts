import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { InputError } from "@/lib/formats/input-error";
import type { Connection, Prepare } from "./types";

const MIGRATION_LOCK = 19795;
const QUIET = { onnotice: (): void => {} };

export async function openServer(url: string, prepare: Prepare): Promise<Connection> {
  const single = postgres(url, { ...QUIET, max: 1 });
  try {
    // Held until this connection ends, so that processes starting together migrate in turn.
    await single`select pg_advisory_lock(${MIGRATION_LOCK})`.catch((error: NodeJS.ErrnoException) => {
      throw new InputError(`Cannot connect to the database at DATABASE_URL: ${error.message || error.code}.`);
    });
    await prepare(drizzle(single, { casing: "snake_case" }));
  } finally {
    await single.end();
  }

  const client = postgres(url, QUIET);
  return {
    db: drizzle(client, { casing: "snake_case" }),
    queueOptions: { connectionString: url, max: 2 },
    maintain: async () => {},
    close: () => client.end({ timeout: 5 }),
  };
}

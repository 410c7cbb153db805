import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { InputError } from "@/lib/formats/input-error";
import { softwareBuild } from "@/lib/formats/software-build";
import { newProcessName, refuseOtherBuilds, TAKES_JOBS } from "./processes";
import type { Connection, Prepare } from "./types";

const SCHEMA_LOCK = 19795;
const CONNECT_SECONDS = 5;
const QUERY_SECONDS = 120;
const KEEP_ALIVE_SECONDS = 15;

function connect(url: string, name: string, options: postgres.Options<Record<string, never>>): postgres.Sql {
  // So the server notices within a minute that a host has gone, and frees its locks.
  const keepAlive = { tcp_keepalives_idle: KEEP_ALIVE_SECONDS, tcp_keepalives_interval: 10, tcp_keepalives_count: 3 };
  return postgres(url, {
    onnotice: () => {},
    connect_timeout: CONNECT_SECONDS,
    keep_alive: KEEP_ALIVE_SECONDS,
    // Its own pauses grow to many seconds, for which an outage would seem to last longer.
    backoff: () => 0.5,
    connection: { application_name: name, ...keepAlive },
    ...options,
  });
}

export async function openServer(url: string, prepare: Prepare): Promise<Connection> {
  const build = await softwareBuild();
  const name = newProcessName(build);

  async function inTurn(work: (single: postgres.Sql) => Promise<void>): Promise<void> {
    const single = connect(url, name, { max: 1 });
    try {
      // Held until this connection ends.
      await single`select pg_advisory_lock(${SCHEMA_LOCK})`.catch((error: NodeJS.ErrnoException) => {
        throw new InputError(`Cannot connect to the database at DATABASE_URL: ${error.message || error.code}.`);
      });
      await work(single);
    } finally {
      await single.end();
    }
  }
  await inTurn(async (single) => {
    await refuseOtherBuilds(single, build);
    await prepare(drizzle(single, { casing: "snake_case" }));
  });

  const client = connect(url, name, { min: 1, query_timeout: QUERY_SECONDS, queue_timeout: QUERY_SECONDS });
  const listener = connect(url, name + TAKES_JOBS, { max: 1 });
  const limits = { connectionTimeoutMillis: CONNECT_SECONDS * 1000, query_timeout: QUERY_SECONDS * 1000 };
  return {
    db: drizzle(client, { casing: "snake_case" }),
    queueOptions: { connectionString: url, max: 2, ...limits },
    inTurn,
    listen: async (channel, wake) => void (await listener.listen(channel, wake, wake)),
    maintain: async () => {},
    close: async () => void (await Promise.all([client, listener].map((each) => each.end({ timeout: 5 })))),
  };
}

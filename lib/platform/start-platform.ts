import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@/lib/formats/package-root";
import { softwareBuild } from "@/lib/formats/software-build";
import { retireIdleChildren, startChildren } from "./children";
import { openDataFolder } from "./data-folder";
import type { AnyJobKind } from "./jobs/job";
import { startQueue } from "./jobs/queue";
import { recoverJobs } from "./jobs/recover-jobs";
import { runJob } from "./jobs/run-job";
import { logError } from "./log";
import { openOwnDatabase } from "./pairing";
import { setPlatform } from "./platform";
import { newMemory } from "./remember";
import { sweep } from "./sweep";

const SILENT_SECONDS = 30;
const RECOVERY_SECONDS = 3;
const IDLE_SECONDS = 60;
const HOUSEKEEPING_SECONDS = 15 * 60;

export interface PlatformOptions {
  data: string;
  databaseUrl: string | undefined;
  jobKinds: AnyJobKind[];
  /** False leaves the jobs to other processes. */
  takesJobs?: boolean;
}

function every(seconds: number, name: string, chore: () => Promise<void>): NodeJS.Timeout {
  let [busy, failing] = [false, false];
  return setInterval(async () => {
    if (busy) return;
    busy = true;
    // An outage is logged once, however long it lasts.
    failing = await chore().then(
      () => false,
      (error) => failing || Boolean(logError(error, name)),
    );
    busy = false;
  }, seconds * 1000);
}

/** Opens the data folder and the database and starts the workers. Returns the function that stops them. */
export async function startPlatform({
  data,
  databaseUrl,
  jobKinds,
  takesJobs = true,
}: PlatformOptions): Promise<() => Promise<void>> {
  const folder = await openDataFolder(data);
  const connection = await openOwnDatabase(folder, databaseUrl);
  const queue = await startQueue(connection);
  const children = startChildren();
  const { version } = JSON.parse(await readFile(join(packageRoot, "package.json"), "utf8"));
  setPlatform({
    db: connection.db,
    folder,
    queue,
    children,
    memory: newMemory(),
    softwareVersion: version,
    build: await softwareBuild(),
  });

  // Nobody shares the embedded database, so whatever it shows as running has died.
  await recoverJobs(databaseUrl ? SILENT_SECONDS : 0);
  await sweep({ alone: !databaseUrl });
  const shutdown = new AbortController();
  if (takesJobs) await queue.work((jobId) => runJob(jobKinds, jobId, shutdown.signal));
  const timers = [
    every(RECOVERY_SECONDS, "job recovery", () => recoverJobs(SILENT_SECONDS)),
    every(IDLE_SECONDS, "child processes", () => retireIdleChildren(children)),
    every(HOUSEKEEPING_SECONDS, "housekeeping", () => sweep().then(connection.maintain)),
  ];

  return async () => {
    timers.forEach(clearInterval);
    shutdown.abort();
    await queue.stop();
    await Promise.all(Object.values(children).map((pool) => pool.terminate(true)));
    await connection.close();
  };
}

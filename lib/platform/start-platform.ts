import { readFile } from "node:fs/promises";
import { join } from "node:path";
import workerpool from "workerpool";
import { openDatabase } from "@/db/client";
import { packageRoot } from "@/lib/formats/package-root";
import { softwareBuild } from "@/lib/formats/software-build";
import { openDataFolder } from "./data-folder";
import type { JobKind } from "./jobs/job";
import { startQueue, WORKERS } from "./jobs/queue";
import { recoverJobs } from "./jobs/recover-jobs";
import { runJob } from "./jobs/run-job";
import { logError } from "./log";
import { setPlatform } from "./platform";
import { sweep } from "./sweep";

const SILENT_SECONDS = 30;
const HOUSEKEEPING_SECONDS = 15 * 60;

export interface PlatformOptions {
  data: string;
  databaseUrl: string | undefined;
  jobKinds: JobKind[];
}

function every(seconds: number, name: string, chore: () => Promise<void>): NodeJS.Timeout {
  return setInterval(() => chore().catch((error) => logError(error, name)), seconds * 1000);
}

/** Opens the data folder and the database and starts the workers. Returns the function that stops them. */
export async function startPlatform({ data, databaseUrl, jobKinds }: PlatformOptions): Promise<() => Promise<void>> {
  const folder = await openDataFolder(data);
  const connection = await openDatabase(databaseUrl, folder.database, join(packageRoot, "drizzle"));
  const queue = await startQueue(connection);
  const child = join(packageRoot, "dist", "child.js");
  // Processes, because a thread cannot be stopped inside native code. The one more than the workers is for reports.
  const children = workerpool.pool(child, {
    workerType: "process",
    minWorkers: 1,
    maxWorkers: WORKERS + 1,
    workerTerminateTimeout: 200,
    // Detached, so that Ctrl-C reaches the server alone, which then puts running jobs back.
    forkOpts: { serialization: "advanced", detached: true, execArgv: [] },
  });
  const { version } = JSON.parse(await readFile(join(packageRoot, "package.json"), "utf8"));
  setPlatform({ db: connection.db, folder, queue, children, softwareVersion: version, build: await softwareBuild() });

  // Nobody shares the embedded database, so whatever it shows as running has died.
  await recoverJobs(databaseUrl ? SILENT_SECONDS : 0);
  await sweep();
  const shutdown = new AbortController();
  await queue.work((jobId) => runJob(jobKinds, jobId, shutdown.signal));
  const timers = [
    every(SILENT_SECONDS / 3, "job recovery", () => recoverJobs(SILENT_SECONDS)),
    every(HOUSEKEEPING_SECONDS, "housekeeping", () => sweep().then(connection.maintain)),
  ];

  return async () => {
    timers.forEach(clearInterval);
    shutdown.abort();
    await queue.stop();
    await children.terminate(true);
    await connection.close();
  };
}

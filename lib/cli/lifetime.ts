import { setTimeout as delay } from "node:timers/promises";
import { InputError } from "@/lib/formats/input-error";
import type { Config } from "@/lib/platform/config";
import { openDataFolder } from "@/lib/platform/data-folder";
import { passingFault } from "@/lib/platform/faults";
import { log, logError } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { JOB_KINDS } from "@/lib/services/job-kinds";

const CLOSING_MS = 20_000;

export const say = (text: string): void => void process.stdout.write(`${text}\n`);

/** Next.js, next-auth and Node print errors whole, with the values that they quote. */
export function keepLibrariesQuiet(): void {
  for (const level of ["log", "info", "debug", "warn", "error", "trace"] as const) {
    console[level] = (...args: unknown[]) => {
      const error = args.find((arg) => arg instanceof Error);
      if (error) logError(error, "error in a library");
      else log[level === "error" ? "warn" : "debug"]({ console: level }, "library output withheld");
    };
  }
}

/** Every change is a transaction, so a stray error spoils nothing beyond its own request or job. */
function surviveStrayErrors(): void {
  process.on("uncaughtException", (error) => logError(error, "uncaught error"));
  process.on("unhandledRejection", (error) => logError(error, "unhandled rejection"));
  // The log may be on the disk that is full.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

async function open({ data, databaseUrl }: Config, takesJobs: boolean): Promise<() => Promise<void>> {
  try {
    // A killed child cannot clear away a vendor's unpacked scores, so they lie where the sweep finds them.
    const { temporary } = await openDataFolder(data);
    Object.assign(process.env, { TMPDIR: temporary, TEMP: temporary });
    return await startPlatform({ data, databaseUrl, jobKinds: JOB_KINDS, takesJobs });
  } catch (error) {
    const fault = passingFault(error);
    throw fault ? new InputError(`${fault.cause} Upperbound cannot start, and nothing is lost.`) : error;
  }
}

/** The life of a server or a worker. `begin` returns what is to be ended before the jobs and the database. */
export async function runUntilStopped(
  config: Config,
  { command, takesJobs }: { command: "serve" | "worker"; takesJobs: boolean },
  begin: () => Promise<(() => Promise<void>) | void>,
): Promise<never> {
  log.level = config.logLevel;
  // The folder holds vendors' secrets, so nothing written from here on is for other accounts to read.
  process.umask(0o077);
  const stopPlatform = await open(config, takesJobs);
  // A terminal and npm can each pass on the same Ctrl-C, so a second signal must not cut the first one's work short.
  const signalled = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  surviveStrayErrors();
  const end = await begin().catch((error: unknown) => stopPlatform().then(() => Promise.reject(error)));
  const { softwareVersion: version, build } = platform();
  log.info({ command, version, build, database: config.databaseUrl ? "postgres" : "embedded", takesJobs }, "started");

  log.info({ signal: await signalled }, "stopping");
  await end?.();
  const closing = stopPlatform().then(
    () => true,
    (error: unknown) => !logError(error, "stopping"),
  );
  // With the database away, jobs cannot be put back. They are recovered as after a crash.
  const clean = await Promise.race([closing, delay(CLOSING_MS, false)]);
  log[clean ? "info" : "warn"]({ clean }, "stopped");
  await new Promise((flushed) => process.stderr.write("", flushed));
  process.exit(clean ? 0 : 1);
}

import type { Database } from "@/db/types";
import type { Children } from "./children";
import type { DataFolder } from "./data-folder";
import type { Queue } from "./jobs/queue";
import type { Memory } from "./remember";

/** What a process has one of. */
export interface Platform {
  db: Database;
  folder: DataFolder;
  queue: Queue;
  children: Children;
  memory: Memory;
  softwareVersion: string;
  /** Changes whenever the code that evaluates does. */
  build: string;
}

// The command line and Next.js each hold a copy of lib/, so a module's own variable would not be shared.
const KEY = Symbol.for("upperbound.platform");
const holder = globalThis as { [KEY]?: Platform };

export function setPlatform(value: Platform): void {
  holder[KEY] = value;
}

export function platform(): Platform {
  const value = holder[KEY];
  if (!value) throw new Error("No database is open: this must run under `upperbound serve`, and not at build time");
  return value;
}

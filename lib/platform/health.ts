import { randomUUID } from "node:crypto";
import { rm, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { withTimeout } from "es-toolkit";
import { hasRoom } from "@/db/free-space";
import { passingFault } from "./faults";
import { platform } from "./platform";

const PATIENCE_MS = 2000;
const FRESH_MS = 1000;

export interface Health {
  database: "ok" | "unreachable" | "timeout";
  dataFolder: "ok" | "full" | "unwritable" | "timeout";
  queue: "ok" | "no-worker" | "unreachable" | "timeout";
}

/** However many ask, a probe runs once a second at most, and never beside one that hangs. */
function rationed<State>(probe: () => Promise<State>): () => Promise<State | "timeout"> {
  let answer: Promise<State | "timeout"> | undefined;
  return () => {
    if (answer) return answer;
    const running = probe().finally(() => setTimeout(() => (answer = undefined), FRESH_MS).unref());
    return (answer = withTimeout(() => running, PATIENCE_MS).catch(() => "timeout"));
  };
}

const database = rationed(() =>
  platform()
    .db.execute(sql`select`)
    .then(
      () => "ok" as const,
      () => "unreachable" as const,
    ),
);

const dataFolder = rationed(async () => {
  const { temporary } = platform().folder;
  const path = join(temporary, `health-${randomUUID()}`);
  try {
    await writeFile(path, "ok").finally(() => rm(path, { force: true }));
    return hasRoom(await statfs(temporary)) ? "ok" : "full";
  } catch (error) {
    return passingFault(error)?.code === "disk-full" ? "full" : "unwritable";
  }
});

const queue = rationed(() =>
  platform()
    .queue.isServed()
    .then(
      (served) => (served ? "ok" : "no-worker"),
      () => "unreachable" as const,
    ),
);

export async function checkHealth(): Promise<Health> {
  const states = await Promise.all([database(), dataFolder(), queue()]);
  return { database: states[0], dataFolder: states[1], queue: states[2] };
}

import { join } from "node:path";
import workerpool, { type Pool } from "workerpool";
import { packageRoot } from "@/lib/formats/package-root";
import { type Lane, WORKERS } from "./jobs/queue";

export type Children = Record<Lane, Pool>;

// Processes, because a thread cannot be stopped inside native code.
const pool = (lane: Lane, size: { minWorkers?: number; maxWorkers: number }): Pool =>
  workerpool.pool(join(packageRoot, "dist", "child.js"), {
    ...size,
    workerType: "process",
    workerTerminateTimeout: 200,
    forkArgs: [lane],
    // Detached, a matcher's program is out of Ctrl-C's reach. But Linux may then give it the server's share of the cores.
    forkOpts: { serialization: "advanced", detached: lane === "background", execArgv: [] },
    // Kept out of the log, because whatever a library prints there may quote a file.
    emitStdStreams: true,
  });

const backgroundPool = (): Pool => pool("background", { maxWorkers: WORKERS.background });

export function startChildren(): Children {
  // The one more than the workers is for reports and quick questions.
  const foreground = pool("foreground", { minWorkers: 1, maxWorkers: WORKERS.foreground + 1 });
  return { foreground, background: backgroundPool() };
}

/** A process for each core is too much memory to keep for a study that may never come. */
export async function retireIdleChildren(children: Children): Promise<void> {
  const idle = children.background;
  const { totalWorkers, activeTasks, pendingTasks } = idle.stats();
  if (totalWorkers === 0 || activeTasks + pendingTasks > 0) return;
  children.background = backgroundPool();
  await idle.terminate(true);
}

// The child process in which the server does its heavy work. It has no database.
import { getPriority, setPriority } from "node:os";
import { Worker } from "node:worker_threads";
import workerpool from "workerpool";
import { packOutcome } from "@/lib/formats/task-outcome";
import * as tasks from "@/lib/services/tasks";

type Task = (input: unknown, onProgress: (fraction: number) => void) => unknown;

// Pages and taps come first, and a study, which fills every core, last. A matcher's program inherits this.
setPriority(Math.min(19, getPriority() + (process.argv[2] === "background" ? 15 : 10)));

// Ctrl-C is for the server, which then puts running jobs back.
process.on("SIGINT", () => {});

workerpool.worker({
  run: (name: keyof typeof tasks, input: unknown) =>
    packOutcome(() => (tasks[name] as Task)(input, workerpool.workerEmit)),
});

// Once the server is gone, an ordinary exit would wait for DuckDB's threads, which wait for this one.
process.prependListener("disconnect", () => process.kill(process.pid, "SIGKILL"));
// That event waits for a long computation to end. A thread does not, and sees the process pass to another parent.
const watch = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 250)`;
new Worker(watch, { eval: true }).unref();

// The child process in which the server does its heavy work. It has no database.
import workerpool from "workerpool";
import { isInputError } from "@/lib/formats/input-error";
import type { TaskOutcome } from "@/lib/services/run-task";
import * as tasks from "@/lib/services/tasks";

type Task = (input: unknown, onProgress: (fraction: number) => void) => unknown;

async function run(task: Task, input: unknown): Promise<TaskOutcome<unknown>> {
  try {
    return { result: await task(input, workerpool.workerEmit) };
  } catch (error) {
    if (isInputError(error)) return { refusal: error.refusal };
    throw error;
  }
}

workerpool.worker({ run: (name: keyof typeof tasks, input: unknown) => run(tasks[name] as Task, input) });

// Once the server is gone, an ordinary exit would wait for DuckDB's threads, which wait for this one.
process.prependListener("disconnect", () => process.kill(process.pid, "SIGKILL"));

// The child process in which the server does its heavy work. It has no database.
import workerpool from "workerpool";
import * as tasks from "@/lib/services/tasks";

type Task = (input: unknown, onProgress: (fraction: number) => void) => unknown;

const methods = Object.entries(tasks).map(([name, task]) => [
  name,
  (input: unknown) => (task as Task)(input, workerpool.workerEmit),
]);

workerpool.worker(Object.fromEntries(methods));

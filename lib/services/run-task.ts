import { InputError, type Refusal } from "@/lib/formats/input-error";
import type { Lane } from "@/lib/platform/jobs/queue";
import { platform } from "@/lib/platform/platform";
import type * as tasks from "./tasks";

type Tasks = typeof tasks;
type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** A refusal travels as data, because the pool strips nested fields from a thrown error. */
export type TaskOutcome<Result> = { result: Result } | { refusal: Refusal };

interface TaskControl {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** That of the job which asks. */
  lane?: Lane;
}

/** Runs a task in a warm child process. Aborting kills that process. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { signal, onProgress, lane = "foreground" }: TaskControl = {},
): Promise<ResultOf<Name>> {
  signal?.throwIfAborted();
  // What the child prints arrives here too.
  const on = (event: unknown): unknown => typeof event === "number" && onProgress?.(event);
  const running = platform().children[lane].exec("run", [name, input], { on });
  const cancel = (): void => void running.cancel();
  signal?.addEventListener("abort", cancel);
  try {
    const outcome: TaskOutcome<ResultOf<Name>> = await running;
    if ("refusal" in outcome) throw new InputError(outcome.refusal.message, outcome.refusal);
    return outcome.result;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

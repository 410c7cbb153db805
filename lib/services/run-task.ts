import { InputError, type Refusal } from "@/lib/formats/input-error";
import { platform } from "@/lib/platform/platform";
import type * as tasks from "./tasks";

type Tasks = typeof tasks;
type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** A refusal travels as data, because the pool strips nested fields from a thrown error. */
export type TaskOutcome<Result> = { result: Result } | { refusal: Refusal };

/** Runs a task in a warm child process. Aborting kills that process. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (fraction: number) => void } = {},
): Promise<ResultOf<Name>> {
  signal?.throwIfAborted();
  const running = platform().children.exec("run", [name, input], { on: onProgress });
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

import { unpackOutcome } from "@/lib/formats/task-outcome";
import type { Lane } from "@/lib/platform/jobs/queue";
import { platform } from "@/lib/platform/platform";
import type * as tasks from "./tasks";

type Tasks = typeof tasks;
type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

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
    return unpackOutcome<ResultOf<Name>>(await running);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

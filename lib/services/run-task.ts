import { platform } from "@/lib/platform/platform";
import type * as tasks from "./tasks";

type Tasks = typeof tasks;

/** Runs a task in a warm child process. Aborting kills that process. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (fraction: number) => void } = {},
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  signal?.throwIfAborted();
  const running = platform().children.exec(name, [input], { on: onProgress });
  const cancel = (): void => void running.cancel();
  signal?.addEventListener("abort", cancel);
  try {
    return await running;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

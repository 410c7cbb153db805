import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lends a private folder. It will hold a vendor's scores, so it is removed even on Ctrl-C. */
export async function withScratch<Result>(
  use: (folder: string) => Promise<Result>,
  within = tmpdir(),
): Promise<Result> {
  const folder = mkdtempSync(join(within, "upperbound-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // The listeners stay, since a signal that came during a long computation is delivered only after it.
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
  return use(folder).finally(remove);
}

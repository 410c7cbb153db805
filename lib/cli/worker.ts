import { InputError } from "@/lib/formats/input-error";
import { readConfig } from "@/lib/platform/config";
import { platform } from "@/lib/platform/platform";
import { keepLibrariesQuiet, runUntilStopped, say } from "./lifetime";

export async function worker({ data }: { data?: string }): Promise<void> {
  const config = readConfig({ data });
  if (!config.databaseUrl) {
    throw new InputError(
      "A worker needs PostgreSQL, at DATABASE_URL. The embedded database belongs to one `upperbound serve`, which runs its own jobs.",
    );
  }
  await runUntilStopped(config, { command: "worker", takesJobs: true }, async () => {
    keepLibrariesQuiet();
    say(`Upperbound is taking jobs\nData folder: ${platform().folder.root}`);
  });
}

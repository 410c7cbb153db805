import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@/lib/formats/input-error";
import { readConfig, type ServeOptions } from "@/lib/platform/config";
import { openDataFolder } from "@/lib/platform/data-folder";
import { openOwnDatabase } from "@/lib/platform/pairing";
import { recoverAdministrator } from "@/lib/services/users/recover-administrator";

/** Opens the database alone, so that no job starts. */
export async function recoverCommand(email: string, options: ServeOptions): Promise<void> {
  const { port, data, databaseUrl, publicUrl } = readConfig(options);
  if (!existsSync(data)) throw new InputError(`There is no data folder at ${resolve(data)}. Name it with --data.`);
  process.umask(0o077);
  const folder = await openDataFolder(data);
  const connection = await openOwnDatabase(folder, databaseUrl);
  try {
    const { path } = await recoverAdministrator(connection.db, email);
    console.log(`${email} is active and signed out everywhere, and has no password and no second factor.`);
    console.log(`${databaseUrl ? "Open" : "Start the server, then open"} this one-time link within an hour:`);
    console.log(`${publicUrl?.origin ?? `http://localhost:${port}`}${path}`);
  } finally {
    await connection.close();
  }
}

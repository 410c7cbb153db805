import { readConfig, type ServeOptions } from "@/lib/platform/config";
import { readDataFolder } from "@/lib/platform/data-folder";
import { openOwnDatabase } from "@/lib/platform/pairing";
import { recoverAdministrator } from "@/lib/services/users/recover-administrator";

/** Opens the database alone, so that no job starts. */
export async function recoverCommand(email: string, options: ServeOptions): Promise<void> {
  const { port, data, databaseUrl, publicUrl } = readConfig(options);
  process.umask(0o077);
  const folder = await readDataFolder(data);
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

import type { Connection } from "./types";

/** Opens and migrates the PostgreSQL server at `url`, or without one the embedded database in `folder`. */
export async function openDatabase(url: string | undefined, folder: string, migrations: string): Promise<Connection> {
  return url
    ? (await import("./server")).openServer(url, migrations)
    : (await import("./embedded")).openEmbedded(folder, migrations);
}

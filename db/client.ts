import type { Connection, Prepare } from "./types";

/** Opens the PostgreSQL server at `url`, or without one the embedded database in `folder`. */
export async function openDatabase(url: string | undefined, folder: string, prepare: Prepare): Promise<Connection> {
  return url
    ? (await import("./server")).openServer(url, prepare)
    : (await import("./embedded")).openEmbedded(folder, prepare);
}

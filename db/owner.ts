import { query, tableExists } from "./raw-sql";
import type { Database } from "./types";

/** The data folder that a database belongs to. It is outside the migrations, so it can be read before any is applied. */
export interface Owner {
  folderId: string;
  restoring: boolean;
}

export async function ownerOf(db: Database): Promise<Owner | undefined> {
  if (!(await tableExists(db, "upperbound.owner"))) return undefined;
  return (await query<Owner>(db, 'select folder_id as "folderId", restoring from upperbound.owner'))[0];
}

export function setOwner(db: Database, { folderId, restoring }: Owner): Promise<void> {
  return db.transaction(async (tx) => {
    await query(tx, "create schema if not exists upperbound");
    await query(
      tx,
      "create table if not exists upperbound.owner (folder_id uuid not null, restoring boolean not null)",
    );
    await query(tx, "delete from upperbound.owner");
    await query(tx, `insert into upperbound.owner values ($1, ${restoring})`, folderId);
  });
}

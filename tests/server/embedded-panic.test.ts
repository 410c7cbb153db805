import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { openEmbedded } from "@/db/embedded";
import { query } from "@/db/raw-sql";
import { passingFault } from "@/lib/platform/faults";
import { testServer } from "@/tests/integration/support/postgres";
import { NO_MOUNT, smallDisk } from "./small-disk";

test.skipIf(testServer)(
  "the embedded database outlives a log that cannot grow, with all that it acknowledged",
  async ({ skip }) => {
    const disk = smallDisk();
    onTestFinished(disk.unmount);
    if (!disk.mounted) skip(NO_MOUNT);
    const { db, close } = await openEmbedded(join(disk.folder, "database"), async () => {});
    await db.execute(sql`create table counter as select 0 as count`);
    // Each fills a megabyte of the write-ahead log, and no table grows.
    const write = () =>
      db.transaction(async (tx) => {
        await tx.execute(sql`update counter set count = count + 1`);
        await tx.execute(sql`select pg_logical_emit_message(true, '', repeat('x', 1000000))`);
      });
    await write();
    disk.fill();

    let acknowledged = 1;
    const failure = await (async () => {
      for (; acknowledged < 50; acknowledged++) await write();
    })().catch(passingFault);
    expect(failure).toMatchObject({ status: 507, message: expect.stringContaining("whole or not at all") });
    expect(await write().catch(passingFault)).toMatchObject({
      message: expect.stringContaining("Nothing was changed"),
    });

    disk.makeRoom();
    await write();
    expect(await query(db, "select count from counter")).toEqual([{ count: acknowledged + 1 }]);
    await close();
  },
);

import { randomBytes } from "node:crypto";
import { rm, stat, writeFile } from "node:fs/promises";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { users } from "@/db/schema/users";
import { sealFile, storeFiles, uploadPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { discardSnapshot, takeSnapshot } from "@/lib/services/backup/take-snapshot";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import * as services from "@/lib/services/registry";
import { createDatabase } from "../integration/support/postgres";
import { PLAN } from "../integration/support/samples";
import { mia } from "../integration/support/users";
import { fill } from "./history";
import { printHeader, printRow, race } from "./timing";

/** Above 4,096, the file and the archive need ZIP64. */
const MEBIBYTES = Number(process.env.UPPERBOUND_BENCH_MIB ?? 1024);

/** The longest that a read has to wait while a snapshot is taken. */
async function longestWait() {
  let [taking, longest] = [true, 0];
  const snapshot = takeSnapshot(platform()).finally(() => (taking = false));
  while (taking) {
    const start = performance.now();
    await platform().db.$count(users);
    await new Promise(setImmediate);
    longest = Math.max(longest, performance.now() - start);
  }
  await discardSnapshot((await snapshot).path);
  return longest / 1000;
}

/** A lab with 200,000 audit entries and one large file, on the embedded database or on UPPERBOUND_TEST_POSTGRES. */
export async function benchBackup() {
  const folder = mkdtempSync(join(tmpdir(), "upperbound-bench-"));
  const [data, archive] = [join(folder, "data"), join(folder, "backup.zip")];
  const [source, target] = [await createDatabase(), await createDatabase()];
  const run = (url = "", ...args: string[]) =>
    race([["env", `DATABASE_URL=${url}`, process.execPath, "dist/upperbound.js", ...args]], 1)[0];
  try {
    const stop = await startPlatform({ data, databaseUrl: source?.url, jobKinds: JOB_KINDS });
    await platform()
      .db.insert(users)
      .values({ ...mia, passwordHash: "" });
    await fill((await services.createCampaign(mia, { plan: PLAN })).campaignId);
    await writeFile(uploadPath("large"), Array(MEBIBYTES).fill(randomBytes(2 ** 20)));
    await storeFiles(await sealFile(uploadPath("large")));
    const wait = await longestWait().finally(stop);

    printHeader("Command", "Time", "Peak memory");
    const runs = {
      backup: run(source?.url, "backup", archive, "--data", data),
      restore: run(target?.url, "restore", archive, "--data", join(folder, "restored")),
    };
    for (const [name, { seconds, megabytes }] of Object.entries(runs))
      printRow(name, `${seconds.toFixed(1)} s`, `${megabytes.toFixed(0)} MB`);
    const size = ((await stat(archive)).size / 1e6).toFixed(0);
    console.log(`\nThe archive has ${size} MB. During a snapshot, a request waited at most ${wait.toFixed(2)} s.`);
  } finally {
    for (const database of [source, target]) await database?.drop();
    await rm(folder, { recursive: true });
  }
}

// What this release stores, kept for later ones to open. `npm run fixtures` makes them again.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { restoreCommand } from "@/lib/cli/backup";
import * as services from "@/lib/services/registry";
import { upperbound } from "../support/cli";
import { scratchFolder } from "../support/files";
import { signIn } from "./support/accounts";
import { backUp, newPlace, serving } from "./support/backups";
import { createDatabase, testServer } from "./support/postgres";
import { bytesOf, issue, readyCampaign, submit } from "./support/reports";
import { ada, cem, eve } from "./support/users";

const FOLDER = join(import.meta.dirname, "../fixtures/format-1");
const [BACKUP, BUNDLE, DATA] = ["test-backup.zip", "test-bundle.zip", "test-data-folder.tar.br"].map((name) =>
  join(FOLDER, name),
) as [string, string, string];

const bundleOf = (campaignId: string) =>
  bytesOf(services.downloadIssued(cem, { campaignId, revision: 1, file: "bundle" }));

if (process.env.npm_lifecycle_event === "fixtures") {
  test("the fixtures are made again", async () => {
    expect(testServer, "The data folder needs the embedded database").toBeUndefined();
    mkdirSync(FOLDER, { recursive: true });
    const place = newPlace();
    cpSync(inject("template").data, place.data, { recursive: true });
    await serving(place, async () => {
      const campaignId = await readyCampaign();
      await issue(await submit(campaignId));
      writeFileSync(BUNDLE, await bundleOf(campaignId));
    });
    copyFileSync(await backUp(place), BACKUP);
    rmSync(join(place.data, "temporary"), { recursive: true });
    const tar = execFileSync("tar", ["-c", "-C", place.data, "."], { maxBuffer: 2 ** 28 });
    // The widest window, because PostgreSQL keeps three copies of its catalogue.
    const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
    writeFileSync(DATA, brotliCompressSync(tar, { params }));
  });
}

async function expectTheLab() {
  expect(await signIn(eve.email)).not.toBeNull();
  const [{ id: campaignId }] = await services.listCampaigns(ada, {});
  expect((await bundleOf(campaignId)).equals(readFileSync(BUNDLE))).toBe(true);
  expect((await services.checkHistory(ada, { campaignId })).broken).toBeNull();
  await services.commentOnReport(cem, { campaignId, text: "Read by a later release" });
}

test("a backup of format 1 restores, with its issued report, and says what has gone back", async () => {
  const database = await createDatabase();
  onTestFinished(() => database?.drop());
  const place = newPlace(database?.url);
  const umask = process.umask();
  vi.stubEnv("DATABASE_URL", place.databaseUrl);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const printed = await restoreCommand(BACKUP, { data: place.data })
    .then(() => write.mock.calls.join())
    .finally(() => {
      write.mockRestore();
      vi.unstubAllEnvs();
      process.umask(umask);
    });
  expect(printed).toMatch(/API tokens.*revoke again.*report numbers end in -R/s);
  await serving(place, expectTheLab);
});

// Neither of these depends on the database under test.
test.skipIf(testServer)("a data folder of format 1 serves", async () => {
  const data = scratchFolder();
  execFileSync("tar", ["-x", "--no-same-owner", "-C", data], { input: brotliDecompressSync(readFileSync(DATA)) });
  await serving({ data, databaseUrl: undefined }, expectTheLab);
});

test.skipIf(testServer)("that report's bundle, of format 1, shows no fault", () => {
  const { status, stdout } = upperbound("verify", BUNDLE);
  // A later build may lay the report out differently, and then checks it in part.
  expect([0, 3], stdout).toContain(status);
});

import fs from "node:fs";
import { mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDataFolder } from "@/lib/platform/data-folder";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import * as services from "@/lib/services/registry";
import { useLab } from "./support/lab";
import { testServer } from "./support/postgres";
import { ada, eve } from "./support/users";

async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), "upperbound-folder-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test("each installation makes its own secret once, for its owner's eyes", async () => {
  const folder = await emptyFolder();
  const { secret } = await openDataFolder(folder);
  expect((await openDataFolder(folder)).secret).toBe(secret);
  expect((await openDataFolder(await emptyFolder())).secret).not.toBe(secret);
  expect((await stat(join(folder, "secrets.json"))).mode & 0o777).toBe(0o600);
});

test.each([
  ["upperbound.json", "has data format 2"],
  ["thesis.json", "holds other files"],
])("a folder with a foreign %s is refused and left alone", async (name, message) => {
  const folder = await emptyFolder();
  await writeFile(join(folder, name), '{"format":2}');
  await expect(openDataFolder(folder)).rejects.toThrow(message);
  expect(await readdir(folder)).toEqual([name]);
});

test("a file in place of the folder is refused", async () => {
  const path = join(await emptyFolder(), "file");
  await writeFile(path, "");
  await expect(openDataFolder(path)).rejects.toThrow("Cannot make the data folder");
});

test.runIf(testServer)("a database that does not exist is refused by name", async () => {
  const databaseUrl = Object.assign(new URL(testServer!), { pathname: "upperbound_absent" }).href;
  await expect(startPlatform({ data: await emptyFolder(), databaseUrl, jobKinds: [] })).rejects.toMatchObject({
    code: "input-refused",
    message: expect.stringContaining("upperbound_absent"),
  });
});

describe.skipIf(testServer)("the embedded database", () => {
  useLab();

  test("cannot be opened twice", async () => {
    const second = startPlatform({ data: platform().folder.root, databaseUrl: undefined, jobKinds: [] });
    await expect(second).rejects.toThrow("already running");
  });

  test("syncs its log before a write is acknowledged", async () => {
    const synced: number[] = [];
    const { fsyncSync } = fs;
    const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((fd) => {
      synced.push(fs.fstatSync(fd).ino);
      fsyncSync(fd);
    });
    syncBuiltinESMExports();
    await services.changeRole(ada, { userId: eve.id, version: 1, role: "certifier" });
    spy.mockRestore();
    syncBuiltinESMExports();

    const log = join(platform().folder.database, "pg_wal");
    const segments = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
    expect(synced.some((file) => segments.includes(file))).toBe(true);
  });
});

import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { cp, mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { range } from "es-toolkit";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "@/db/client";
import { openDataFolder } from "@/lib/platform/data-folder";
import { startQueue } from "@/lib/platform/jobs/queue";
import { readOwnDatabase } from "@/lib/platform/pairing";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import * as services from "@/lib/services/registry";
import { useLab } from "./support/lab";
import { createDatabase, testServer } from "./support/postgres";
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

test("processes that start together on a new folder agree on one id and one secret", async () => {
  const folder = await emptyFolder();
  const [first, ...others] = await Promise.all(Array.from({ length: 12 }, () => openDataFolder(folder)));
  for (const other of others) expect(other).toEqual(first);
  expect((await readdir(folder)).sort()).toEqual(["files", "secrets.json", "temporary", "upperbound.json"]);
});

describe("a lab's folder", () => {
  async function copyOfLab(without: string[] = []) {
    const data = await emptyFolder();
    const { data: template, database: name } = inject("template");
    await cp(template, data, { recursive: true, filter: (path) => !without.includes(relative(template, path)) });
    const database = await createDatabase(name);
    onTestFinished(() => database?.drop());
    return { data, databaseUrl: database?.url, jobKinds: [] };
  }

  test("is refused with the other kind of database, and none is made", async () => {
    const lab = await copyOfLab(["database"]);
    const databaseUrl = testServer ? undefined : "postgres://127.0.0.1:0/never-asked";
    await expect(startPlatform({ ...lab, databaseUrl })).rejects.toThrow(
      testServer ? "is not set. Set it" : "Unset it",
    );
    expect(await readdir(lab.data)).not.toContain("database");
  });

  test("is refused without its records or its secret", async () => {
    const empty = await createDatabase();
    onTestFinished(() => empty?.drop());
    const withoutRecords = startPlatform({ ...(await copyOfLab(["database"])), databaseUrl: empty?.url });
    await expect(withoutRecords).rejects.toThrow(testServer ? "does not hold the records" : "database is missing");
    await expect(startPlatform(await copyOfLab(["database", "secrets.json"]))).rejects.toThrow("it is missing");
  });

  test("is refused with a database that a newer release has migrated, or that is another folder's", async () => {
    const lab = await copyOfLab();
    const { db, close } = await readOwnDatabase(await openDataFolder(lab.data), lab.databaseUrl);
    await db.execute(`insert into drizzle.__drizzle_migrations (hash, created_at) values ('', ${Date.UTC(2999, 0)})`);
    await close();
    await expect(startPlatform(lab)).rejects.toThrow("comes from a newer Upperbound: it has a migration of 2999-01-01");
    await writeFile(join(lab.data, "upperbound.json"), JSON.stringify({ format: 1, id: randomUUID() }));
    await expect(startPlatform(lab)).rejects.toThrow("belongs to another data folder");
  });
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
    await services.updateUser(ada, { userId: eve.id, version: 1, role: "certifier" });
    spy.mockRestore();
    syncBuiltinESMExports();

    const log = join(platform().folder.database, "pg_wal");
    const segments = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
    expect(synced.some((file) => segments.includes(file))).toBe(true);
  });
});

test.skipIf(!testServer)("processes that meet an empty database together all start their queues", async () => {
  const database = (await createDatabase())!;
  const connections = await Promise.all(range(6).map(() => openDatabase(database.url, "", async () => {})));
  const starts = await Promise.allSettled(connections.map(startQueue));
  await Promise.all(starts.map((start) => start.status === "fulfilled" && start.value.stop()));
  await Promise.all(connections.map((each) => each.close())).then(database.drop);
  expect(starts.filter(({ status }) => status === "rejected")).toEqual([]);
});

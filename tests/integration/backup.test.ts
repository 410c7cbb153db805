import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { eq, sql } from "drizzle-orm";
import { omit } from "es-toolkit";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { openDatabase } from "@/db/client";
import { appliedMigrations, migrate } from "@/db/migrations";
import { setOwner } from "@/db/owner";
import { query } from "@/db/raw-sql";
import { studies } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import { describeProblem } from "@/lib/formats/input-error";
import { openDataFolder, readDataFolder } from "@/lib/platform/data-folder";
import { storedPath } from "@/lib/platform/file-store";
import type { AnyJobKind } from "@/lib/platform/jobs/job";
import { markAsPaired, MIGRATIONS, readOwnDatabase } from "@/lib/platform/pairing";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { LEFT_OUT, listTables, useExactText } from "@/lib/services/backup/catalogue";
import { answerBackupCommand, askServer } from "@/lib/services/backup/command-door";
import { restoreBackup } from "@/lib/services/backup/restore";
import { loadRows, saveRows } from "@/lib/services/backup/row-files";
import { takeBackup } from "@/lib/services/backup/take-backup";
import { discardSnapshot, takeSnapshot } from "@/lib/services/backup/take-snapshot";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import * as services from "@/lib/services/registry";
import { takeNumber } from "@/lib/services/reports/take-number";
import { upperbound } from "../support/cli";
import { refusalOf, scratchFolder, sourceOf } from "../support/files";
import { backUp, command, dump, newPlace, opened, type Place, serving, TABLES } from "./support/backups";
import { bytesOf, issue, readyCampaign, submit } from "./support/reports";
import { newCampaign } from "./support/lab";
import { createDatabase, testServer } from "./support/postgres";
import { signIn } from "./support/accounts";
import { inDataFolder, newStudy, ONE_SHARD, runsOf, settled, steer } from "./support/studies";
import { ada, cem, eve, mia, PASSWORD } from "./support/users";

/** Studies start and never end, so that one is under way in the backup. */
const STALLING: AnyJobKind[] = JOB_KINDS.map((kind) =>
  kind.lane === "background"
    ? { ...kind, run: ({ signal }) => once(signal, "abort").then(() => signal.throwIfAborted()) }
    : kind,
);

const drops: (() => Promise<void>)[] = [];
async function newDatabase(template?: string) {
  const database = await createDatabase(template);
  if (database) drops.push(database.drop);
  return database?.url;
}
afterAll(async () => void (await Promise.all(drops.map((drop) => drop()))));

const download = async () => services.downloadBackup(ada, await services.requestBackup(ada, { password: PASSWORD }));
const leftovers = () => readdirSync(platform().folder.temporary).filter((name) => name.includes("backup"));
const issued = (file: "pdf" | "bundle") => bytesOf(services.downloadIssued(cem, { campaignId, revision: 1, file }));

let lab: Place;
let campaignId: string;
let study: { studyId: string };
let archive: string;
let saved: { rows: Record<string, string[]>; pdf: Buffer; bundle: Buffer; fingerprint: string };

describe("while the lab runs", () => {
  beforeAll(async () => {
    lab = newPlace(await newDatabase(inject("template").database));
    cpSync(inject("template").data, lab.data, { recursive: true });
    const stop = await startPlatform({ ...lab, jobKinds: STALLING });
    const closeDoor = testServer ? undefined : await answerBackupCommand(platform());
    return async () => {
      await closeDoor?.();
      await stop();
    };
  });

  test("a backup during writes is of one moment", async () => {
    campaignId = await readyCampaign();
    await issue(await submit(campaignId));
    study = await newStudy({ design: ONE_SHARD });
    await expect.poll(async () => (await runsOf(study))[0]!.state).toBe("running");
    steer("matchers.json", '{"matchers":[]}');

    let writing = true;
    let written = 0;
    async function write() {
      // Ever slower, because writes without a break leave the embedded database no turns in which to send the archive.
      for (; writing; await pause(4 * written))
        await services.createPerson(mia, { identity: { name: `Synthetic ${written++}` }, traits: {} });
    }
    const writers = Promise.all([write(), write()]);
    await expect.poll(() => written).toBeGreaterThan(5);
    const { lines } = opened(await backUp(lab).finally(() => (writing = false)));
    await writers;

    const people = lines("people").length;
    expect(people).toBeGreaterThan(0);
    expect(people).toBeLessThan(written);
    expect(lines("identities")).toHaveLength(people);
    expect(lines("audit_entries").filter((line) => line.includes("create-person"))).toHaveLength(people);
  });

  test("the command writes a private archive of every table, replaces nothing, and is in the history", async () => {
    expect(await signIn(eve.email)).not.toBeNull();
    const { fingerprint } = await services.getPublicKey(ada, {});
    saved = { rows: await dump(platform().db), pdf: await issued("pdf"), bundle: await issued("bundle"), fingerprint };
    const folder = scratchFolder();
    const { status, output } = await command(lab, "backup", folder, "--json");
    expect(status, output).toBe(0);
    const { path, id } = JSON.parse(output);
    archive = path;
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^upperbound-backup-[\d-]{10}T\d{6}Z\.zip$/)]);
    expect(statSync(archive).mode & 0o777).toBe(0o600);
    expect([...opened(archive).manifest.tables.map(({ name }) => name), ...LEFT_OUT].sort()).toEqual(TABLES.toSorted());
    expect((await services.listBackups(ada, {})).last).toMatchObject({ id, by: null, state: "complete", daysOld: 0 });
    expect(leftovers()).toEqual([]);
    expect(await command(lab, "backup", archive)).toMatchObject({
      status: 2,
      output: expect.stringContaining("replaces nothing"),
    });
  });

  test("nothing in the data folder or the schema is left out by accident", async () => {
    const local = ["upperbound.json", "database.json", "server.json", "database", "database.lock", "temporary"];
    const carried = ["files", ...opened(archive).manifest.keys.map(({ name }) => name)];
    expect(
      readdirSync(lab.data)
        .filter((name) => !local.includes(name))
        .sort(),
    ).toEqual(carried.sort());
    const keys = await query<{ child: string; parent: string }>(
      platform().db,
      "select conrelid::regclass::text as child, confrelid::regclass::text as parent from pg_constraint where contype = 'f'",
    );
    expect(keys.filter(({ child, parent }) => LEFT_OUT.includes(parent) && !LEFT_OUT.includes(child))).toEqual([]);
  });

  test("a download takes the password, is sent once, and neither blocks writes nor loses a deleted file", async () => {
    await expect(services.requestBackup(ada, { password: "wrong" })).rejects.toThrow("not your password");
    const ticket = await services.requestBackup(ada, { password: PASSWORD });
    const response = await services.downloadBackup(ada, ticket);
    await expect(services.downloadBackup(ada, ticket)).rejects.toThrow("has been used");

    const { tableSha256 } = (await services.listImports(mia, { campaignId })).imports[0]!;
    const bytes = readFileSync(storedPath(tableSha256));
    rmSync(storedPath(tableSha256));
    onTestFinished(() => writeFileSync(storedPath(tableSha256), bytes));
    await services.createPerson(mia, { identity: { name: "Latecomer" }, traits: {} });
    expect((await services.listBackups(ada, {})).recent[0]).toMatchObject({ by: "Ada", state: "unfinished" });

    const { entries, lines } = opened(new Uint8Array(await response.arrayBuffer()));
    expect(bytes.equals(entries[`files/${tableSha256}`]!)).toBe(true);
    expect(lines("identities").join()).not.toContain("Latecomer");
    expect((await services.listBackups(ada, {})).last).toMatchObject({ by: "Ada", state: "complete" });
    expect(leftovers()).toEqual([]);
  });

  test("a download that is cut off does not count as a backup", async () => {
    const { last } = await services.listBackups(ada, {});
    const reader = (await download()).body!.getReader();
    for (let piece = 0; piece < 9; piece++) await reader.read();
    await reader.cancel();
    expect(await services.listBackups(ada, {})).toMatchObject({ last, recent: { 0: { state: "unfinished" } } });
    expect(leftovers()).toEqual([]);
  });

  test.each([
    ["altered", "does not match its hash", (path: string) => writeFileSync(path, "spoilt")],
    ["lost", "is missing, and a row of imports refers to it", rmSync],
  ])("a stored file that is %s fails the backup by name, and nothing is left", async (_, cause, spoil) => {
    const { last } = await services.listBackups(ada, {});
    const { sha256 } = (await services.listImports(mia, { campaignId })).imports[0]!;
    const bytes = readFileSync(storedPath(sha256));
    onTestFinished(() => writeFileSync(storedPath(sha256), bytes));
    spoil(storedPath(sha256));

    const path = join(scratchFolder(), "backup.zip");
    const taking = takeBackup({ ...lab, softwareVersion: "" }, path, scratchFolder());
    await expect(taking).rejects.toThrow(`files/${sha256} ${cause}`);
    await expect(download().then((response) => response.arrayBuffer())).rejects.toThrow(cause);
    expect(existsSync(path)).toBe(false);
    expect((await services.listBackups(ada, {})).last).toEqual(last);
    expect(leftovers()).toEqual([]);
  });

  test("a snapshot that meets a study whose prints are being deleted is taken again", async () => {
    const { db } = platform();
    const prints = { name: "gone.zip", sha256: "f".repeat(64) };
    const [row] = await db.select().from(studies);
    const doomed = randomUUID();
    await db.insert(studies).values({ ...row!, id: doomed, prints });
    const transaction: Database["transaction"] = (...work) =>
      db.transaction(...work).finally(() => db.delete(studies).where(eq(studies.id, doomed)));
    const { path, manifest } = await takeSnapshot({ ...platform(), db: { transaction } as Database });
    await discardSnapshot(path);
    expect(manifest.tables).toContainEqual(expect.objectContaining({ name: "studies", rows: 1 }));
  });

  test.skipIf(testServer)("the server answers only whoever knows the token, which is never sent", async () => {
    const { port, token } = JSON.parse(readFileSync(inDataFolder("server.json"), "utf8"));
    expect(statSync(inDataFolder("server.json")).mode & 0o777).toBe(0o600);
    for (const proof of ["", token, "0".repeat(64)])
      expect((await fetch(`http://127.0.0.1:${port}/backup`, { method: "POST", headers: { proof } })).status).toBe(403);

    const heard: string[] = [];
    const stranger = createServer((request, response) => {
      heard.push(request.url!, ...request.rawHeaders);
      response.setHeader("Proof", request.headers.proof!).end("not a backup");
    });
    await once(stranger.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void stranger.close());
    const stale = scratchFolder();
    writeFileSync(
      join(stale, "server.json"),
      JSON.stringify({ port: (stranger.address() as AddressInfo).port, token }),
    );
    const keep = async (bytes: AsyncIterable<Uint8Array>) => void (await new Response(bytes as never).text());
    await expect(askServer(stale, keep)).rejects.toThrow("does not answer");
    expect(heard).toContain("/backup");
    expect(heard.join()).not.toContain(token);
  });

  test("every type of column comes back exactly, whatever the server's settings", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "rows"));
    const { db } = platform();
    await query(
      db,
      `create table oddities (id bigint generated always as identity primary key, "a ""b""" text, j json, b jsonb,
        at timestamptz, day date, span tstzrange, f float8, n numeric(30, 9), list text[], bytes bytea, gap interval)`,
    );
    onTestFinished(async () => void (await query(db, "drop table oddities")));
    await query(
      db,
      String.raw`insert into oddities overriding system value values
        (9007199254740993, E'''); drop table users; --\r\n\\u0000\t😀\u2028', '{ "b":1.10, "a":"\u0000", "b":1e400 }', 'null',
         '2027-03-04 05:06:07.123456+05:30', '2027-03-04', '[2027-01-01 00:00:00.000001Z,)', 0.1::float8 + 0.2::float8,
         123456789012345678901.000000001, array['', null, 'NULL', '"{,}'], '\x00ff', '-1 mon 2 days -00:00:00.000003'),
        (2, '', 'null', null, 'infinity', null, 'empty', '-0', 'NaN', '{}', '', null),
        (3, repeat('é', 1100000), null, '"null"', null, null, null, 5e-324, null, null, null, null)`,
    );
    const before = await dump(db, ["oddities"]);
    const table = (await listTables(db)).find(({ name }) => name === "oddities")!;
    const rows = await db.transaction(async (tx) => {
      await tx.execute(
        sql`select set_config('datestyle', 'SQL, DMY', true), set_config('extra_float_digits', '-5', true)`,
      );
      await useExactText(tx);
      return saveRows(tx, table, folder);
    });
    await query(db, "delete from oddities");
    await db.transaction((tx) => useExactText(tx).then(() => loadRows(tx, table, rows, folder)));
    expect(before.oddities).toHaveLength(3);
    expect(await dump(db, ["oddities"])).toEqual(before);
  });
});

async function inDatabase<Result>(place: Place, use: (db: Database) => Promise<Result>) {
  const { db, close } = await readOwnDatabase(await readDataFolder(place.data), place.databaseUrl);
  return use(db).finally(close);
}

async function expectSameLab(place: Place, restores: number) {
  const rows = await inDatabase(place, dump);
  const changed = [...LEFT_OUT, "jobs", "audit_chains", "audit_entries"];
  expect(omit(rows, changed)).toEqual(omit(saved.rows, changed));
  for (const table of LEFT_OUT) expect(rows[table]).toEqual([]);
  // Only the lab's chain has grown, by its restores, and only the study's job has been queued again.
  const without = (pattern: RegExp, lines: string[] = []) => lines.filter((line) => !pattern.test(line));
  expect(rows.audit_entries).toHaveLength(saved.rows.audit_entries!.length + restores);
  expect(without(/restore-backup/, rows.audit_entries)).toEqual(saved.rows.audit_entries);
  expect(without(/^\(lab,/, rows.audit_chains)).toEqual(without(/^\(lab,/, saved.rows.audit_chains));
  expect(without(/,queued,/, rows.jobs)).toEqual(without(/,(queued|running),/, saved.rows.jobs));
  expect(rows.jobs).toHaveLength(saved.rows.jobs!.length);
}

test("a restore that is killed is never served; done again, it gives the same lab in the other database", async () => {
  let place = newPlace();
  const killed = command(place, "restore", archive);
  await expect.poll(() => existsSync(join(place.data, "database.json")), { interval: 5 }).toBe(true);
  await expect(restoreBackup({ path: archive, name: archive }, place)).rejects.toThrow("Another restore");
  killed.child.kill("SIGKILL");
  await killed;
  await expect(startPlatform({ ...place, jobKinds: [] })).rejects.toThrow("has not finished");
  await expect(backUp(place)).rejects.toThrow("has not finished");

  const { hasMatchers, numberMark } = await restoreBackup({ path: archive, name: archive }, place);
  expect([hasMatchers, numberMark]).toEqual([true, expect.stringMatching(/^R[0-9A-F]{6}$/)]);
  await expectSameLab(place, 1);
  if (testServer) {
    const path = await backUp(place);
    place = newPlace(await newDatabase());
    await restoreBackup({ path, name: path }, { ...place, moving: true });
    await expectSameLab(place, 2);
  }
  expect(readdirSync(place.data)).not.toContain("matchers.json");
  await expect(restoreBackup({ path: archive, name: archive }, place)).rejects.toThrow("is not empty");

  await serving(place, async () => {
    expect(await signIn(eve.email)).not.toBeNull();
    expect((await issued("pdf")).equals(saved.pdf)).toBe(true);
    const bundle = await issued("bundle");
    expect(bundle.equals(saved.bundle)).toBe(true);
    expect(await services.getPublicKey(ada, {})).toMatchObject({ fingerprint: saved.fingerprint });
    expect(upperbound("verify", sourceOf(bundle).path, "--key", saved.fingerprint).status).toBe(0);
    for (const chain of [{}, { campaignId }]) expect((await services.checkHistory(ada, chain)).broken).toBeNull();
    expect(await settled(study)).toMatchObject([{ state: "done" }]);

    // The lab that was backed up may have issued SL-0002, and revision 2 of SL-0001.
    const numberOf = (id: string) => takeNumber(platform().db, id, { synthetic: false, prefix: "SL" });
    expect(await numberOf(await newCampaign())).toBe(`SL-0002-${numberMark}`);
    expect(await numberOf(campaignId)).toBe(`SL-0001-${numberMark}`);
  });
});

async function refusal(source: { path: string; name: string }, place = newPlace()) {
  const { message, problems } = await refusalOf(restoreBackup(source, place));
  expect(existsSync(place.data) ? readdirSync(place.data) : []).toEqual([]);
  return [message, ...problems.map(describeProblem)].join(" ");
}

test.each<[string, (backup: ReturnType<typeof opened>) => unknown]>([
  ["formatVersion is 2", ({ manifest }) => (manifest.formatVersion = 2)],
  ["comes from a newer Upperbound", ({ manifest }) => manifest.migrations.push(Date.UTC(2999, 0))],
  ["another line of Upperbound's development", ({ manifest }) => manifest.migrations[0]!--],
  ["../escaped", ({ entries }) => (entries["../escaped"] = new Uint8Array(1))],
  ["keys/run.sh is no part of a backup", ({ entries }) => (entries["keys/run.sh"] = new Uint8Array(1))],
  ["tables.0.name", ({ manifest }) => (manifest.tables[0]!.name = '../x"; drop table users')],
  ["rows/users.jsonl is missing", ({ entries }) => delete entries["rows/users.jsonl"]],
  ["rows/users.jsonl is damaged: it does not match", ({ entries }) => entries["rows/users.jsonl"]![9]!++],
  ["has not its listed size", ({ manifest }) => manifest.files[0]!.size++],
  [
    "refers to it",
    ({ manifest, entries }) => manifest.files.splice(0).map(({ sha256 }) => delete entries[`files/${sha256}`]),
  ],
  ["secrets.json cannot be used", ({ manifest, entries }) => delete entries[`keys/${manifest.keys.shift()!.name}`]],
  [
    "is broken at entry 1",
    ({ rewrite }) => rewrite("audit_entries", (lines) => lines.map((line) => line.replace("Mia", "Rita"))),
  ],
  [
    "is broken at entry 2",
    ({ rewrite }) => rewrite("audit_entries", (lines) => lines.filter((line) => !line.startsWith('["lab","2"'))),
  ],
  [
    "chain “lab” is broken",
    ({ rewrite }) =>
      rewrite("audit_entries", (lines) =>
        lines.toSpliced(
          lines.findLastIndex((line) => line.startsWith('["lab"')),
          1,
        ),
      ),
  ],
  ["line 1 is not a list of", ({ rewrite }) => rewrite("imports", () => ["drop table users"])],
])("a restore is refused, and leaves nothing: %s", async (cause, spoil) => {
  const backup = opened(archive);
  spoil(backup);
  expect(await refusal(backup.packed())).toContain(cause);
});

test("a file that is cut off, or is something else, is refused", async () => {
  const bytes = readFileSync(archive);
  for (const length of [bytes.length - 30, bytes.length >> 1, 10])
    expect(await refusal(sourceOf(bytes.subarray(0, length)))).toMatch(/cut off|not a backup/);
  expect(await refusal(sourceOf(saved.bundle))).toContain("it is not a backup");
});

test("an archive that claims to unpack to gigabytes is refused before any is unpacked", async () => {
  const backup = opened(archive);
  backup.manifest.tables.find(({ name }) => name === "users")!.size = 2 ** 31;
  const bytes = readFileSync(backup.packed().path);
  // The entry's size in the index, which lies 22 bytes before its name.
  bytes.writeUInt32LE(2 ** 31, bytes.lastIndexOf("rows/users.jsonl") - 22);
  expect(await refusal(sourceOf(bytes))).toContain("times its own size");
});

test("a backup creates no lab", async () => {
  const place = newPlace();
  await expect(backUp(place)).rejects.toThrow("There is no lab");
  expect(existsSync(place.data)).toBe(false);
});

describe.runIf(testServer)("on PostgreSQL", () => {
  test("rows that the database refuses leave none, and it takes the next restore and no other", async () => {
    const place = newPlace(await newDatabase());
    const backup = opened(archive);
    backup.rewrite("users", (lines) => lines.filter((line) => !line.includes(mia.id)));
    expect(await refusal(backup.packed(), place)).toContain("violates foreign key constraint");
    backup.manifest.tables.find(({ name }) => name === "users")!.columns[1] = "other";
    expect(await refusal(backup.packed(), place)).toContain("not those of its migration");
    await expect(serving(newPlace(place.databaseUrl), async () => {})).rejects.toThrow("has not finished");

    const source = { path: archive, name: archive };
    await restoreBackup(source, place);
    await expectSameLab(place, 1);
    expect(await refusal(source, newPlace(place.databaseUrl))).toContain("DATABASE_URL is not empty");
    // As if killed between the commit and the last step.
    writeFileSync(join(place.data, "unfinished-restore"), "");
    await expect(restoreBackup(source, place)).rejects.toThrow("is now finished");
    await expectSameLab(place, 1);
  });

  test("a lab of the first migration is backed up as it is, and restored through the later ones", async () => {
    const old = newPlace(await newDatabase());
    const folder = await openDataFolder(old.data);
    await markAsPaired(folder.root, old.databaseUrl);
    const connection = await openDatabase(old.databaseUrl, "", async (db) => {
      await setOwner(db, { folderId: folder.id, restoring: false });
      await migrate(db, MIGRATIONS, 1);
      await query(db, "insert into stations (name) values ('Booth')");
    });
    await connection.close();
    const path = await backUp(old);
    expect(await inDatabase(old, appliedMigrations)).toHaveLength(1);

    const place = newPlace(await newDatabase());
    await restoreBackup({ path, name: path }, place);
    expect(await inDatabase(place, appliedMigrations)).toEqual(await inDatabase(lab, appliedMigrations));
    expect((await inDatabase(place, dump)).stations).toEqual([expect.stringContaining("Booth")]);
  });
});

import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { eq } from "drizzle-orm";
import { chunk, range } from "es-toolkit";
import { auditChains, auditEntries } from "@/db/schema/audit";
import { users } from "@/db/schema/users";
import { linkHash, lockChain } from "@/lib/platform/audit";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import * as services from "@/lib/services/registry";
import { createDatabase } from "../integration/support/postgres";
import { PLAN } from "../integration/support/samples";
import { cem, eve, mia } from "../integration/support/users";
import { median, printHeader, printRow } from "./timing";

const LENGTH = 200_000;
const SESSIONS = range(LENGTH / 100 + 1).map(() => randomUUID());

/** Taps at the station, a hundred to a session and one a minute, with a rare exclusion. */
function entryAt(position: number) {
  const at = new Date(Date.UTC(2027, 0, 1, 0, position)).toISOString();
  const session = Math.floor(position / 100);
  const attempt = { subject: `P${session}`, instance: "right-index", transaction: String(position % 100) };
  if (position % 20_000 === 7) {
    const change = { record: { type: "exclusion", id: randomUUID() }, after: attempt, reason: "Dropped the phone" };
    return { at, actor: { id: mia.id, name: mia.name }, action: "exclude-transaction", ...change };
  }
  const after = { ...attempt, kind: "mated", attempt: 1, outcome: "accept", durationMs: position % 900, at };
  const record = { type: "session", id: SESSIONS[session] };
  return { at, actor: { id: eve.id, name: eve.name }, action: "record-tap", record, before: null, after };
}

export async function fill(chain: string, entries = LENGTH) {
  const { db } = platform();
  let { length, head } = await lockChain(db, chain);
  for (const positions of chunk(range(length + 1, entries + 1), 2000)) {
    const rows = positions.map((position) => {
      const entry = JSON.stringify(entryAt(position));
      [length, head] = [position, linkHash(head, chain, position, entry)];
      return { chain, position, entry, hash: head };
    });
    await db.insert(auditEntries).values(rows);
  }
  await db.update(auditChains).set({ length, head }).where(eq(auditChains.chain, chain));
  // Housekeeping does this on the embedded database, and autovacuum on a server.
  await db.execute("vacuum analyze");
}

const FILTERS = {
  "The latest": {},
  "A deep page": { before: 500 },
  "A busy person": { person: eve.id },
  "A rare action": { action: "exclude-transaction" },
  "A common kind of record": { type: "session" },
  "A rare kind of record": { type: "exclusion" },
  "One record": { type: "session", record: SESSIONS[3] },
  "An early week": { from: "2027-01-02", to: "2027-01-08" },
  "All days": { from: "2027-01-01", to: "2027-12-31" },
  "Common text": { q: "accept" },
  "Rare text": { q: "dropped" },
  "A code": { q: "P1234" },
  "Absent text": { q: "nowhere" },
  "Two absent letters": { q: "zq" },
  "Person, days and text": { person: eve.id, from: "2027-01-02", to: "2027-02-08", q: "P12" },
};

async function timed(call: () => Promise<unknown>) {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

/** Times what a history page asks of the services, on the embedded database or on UPPERBOUND_TEST_POSTGRES. */
export async function benchHistory() {
  const data = await mkdtemp(join(tmpdir(), "upperbound-bench-"));
  const database = await createDatabase();
  const stop = await startPlatform({ data, databaseUrl: database?.url, jobKinds: JOB_KINDS });
  try {
    await platform()
      .db.insert(users)
      .values([mia, eve, cem].map((user) => ({ ...user, passwordHash: "" })));
    const { campaignId } = await services.createCampaign(mia, { plan: PLAN });
    await services.addMember(mia, { campaignId, userId: cem.id });
    await fill(campaignId);

    printHeader("Page", "Median of 5");
    for (const [name, filter] of Object.entries(FILTERS)) {
      const times = [];
      const page = async () => {
        await services.getHistoryChoices(cem, { campaignId });
        await services.listAuditEntries(cem, { campaignId, ...filter });
      };
      while (times.length < 5) times.push(await timed(page));
      printRow(name, `${median(times).toFixed(0)} ms`);
    }

    console.log();
    printHeader("Whole chain", "Time", "Longest wait of another request");
    for (const name of ["checkHistory", "exportHistory"] as const) {
      const delay = monitorEventLoopDelay();
      delay.enable();
      const ms = await timed(() => services[name](cem, { campaignId }));
      printRow(name, `${(ms / 1000).toFixed(1)} s`, `${(delay.max / 1e6).toFixed(0)} ms`);
      delay.disable();
    }
  } finally {
    await stop();
    await database?.drop();
    await rm(data, { recursive: true });
  }
}

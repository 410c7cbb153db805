import { eq, getTableName, TransactionRollbackError } from "drizzle-orm";
import { range, sortBy } from "es-toolkit";
import { expect, test } from "vitest";
import { query } from "@/db/raw-sql";
import { crewMembers } from "@/db/schema/crew";
import { exclusions, observations } from "@/db/schema/findings";
import { availabilities, sessions, stations } from "@/db/schema/sessions";
import { calls, incentives } from "@/db/schema/visits";
import { platform } from "@/lib/platform/platform";
import { remember } from "@/lib/platform/remember";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { DOSSIER_TABLES, readDossiers } from "@/lib/services/dossiers/read-dossiers";
import { seededUniform } from "@/lib/stats/random";
import { newCampaign, useLab } from "./support/lab";

useLab();

test("every table of a dossier stamps its subjects on insert, update and delete", async () => {
  const found = await query<{ name: string }>(
    platform().db,
    `select tgrelid::regclass::text as name from pg_trigger
     where tgname like 'restamp%' and encode(tgargs, 'escape') like '%subject%' group by 1 having count(*) = 3`,
  );
  expect(found.map(({ name }) => name).sort()).toEqual(DOSSIER_TABLES.map(getTableName).sort());
});

test("what is remembered is what the database holds, after any writes, within them and after their rollback", async () => {
  const { db } = platform();
  const campaignId = await newCampaign();
  const [{ id: stationId }] = await db.insert(stations).values({ name: "Desk" }).returning();
  const uniform = seededUniform(3);
  const any = <Item>(items: Item[]) => items[Math.floor(uniform() * items.length)];
  let clock = Date.UTC(2027, 2, 1);
  const later = () => new Date((clock += 60_000));
  const newMember = () => ({ campaignId, subject: `P${+later()}`, details: {} });
  await db.insert(crewMembers).values(range(4).map(newMember));

  // Straight to the tables, as another process or a later service might write.
  const writes = [
    (tx) => tx.insert(crewMembers).values(newMember()),
    (tx, { id }) => tx.update(crewMembers).set({ subject: newMember().subject }).where(eq(crewMembers.id, id)),
    (tx, { subject }) =>
      tx.insert(observations).values({ campaignId, subject, at: later(), kind: "eyewear", note: "" }),
    (tx, { subject }) => tx.delete(observations).where(eq(observations.subject, subject)),
    (tx) => tx.insert(exclusions).values({ ...newMember(), instance: "", transaction: "1", reason: "Fell", by: "Eve" }),
    (tx, { id }) => tx.insert(calls).values({ campaignId, memberId: id, outcome: "reached", by: "Eve", at: later() }),
    (tx, { id }) => tx.insert(availabilities).values({ memberId: id, availability: {} }).onConflictDoNothing(),
    (tx, { id }) => tx.update(sessions).set({ startedAt: later() }).where(eq(sessions.memberId, id)),
    (tx) => tx.update(incentives).set({ amount: clock % 97 }),
    async (tx, { id }) => {
      const slot = { stationId, serial: "U1", kind: "combined", startsAt: later(), endsAt: later() };
      const [made] = await tx
        .insert(sessions)
        .values({ campaignId, memberId: id, personKey: id, ...slot })
        .returning();
      await loadDossiers(tx, campaignId);
      await tx.insert(incentives).values({ sessionId: made.id, amount: 5, currency: "EUR", by: "Eve" });
    },
  ];
  const expectCurrent = async (from) =>
    expect(await loadDossiers(from, campaignId)).toEqual(sortBy(await readDossiers(from, campaignId), ["subject"]));

  for (const write of [...writes, ...range(25).map(() => any(writes))]) {
    const member = any(await db.select().from(crewMembers).orderBy(crewMembers.subject));
    const [looksInside, rollsBack] = [uniform() < 0.5, uniform() < 0.3];
    await db
      .transaction(async (tx) => {
        await write(tx, member);
        if (looksInside) await expectCurrent(tx);
        if (rollsBack) tx.rollback();
      })
      .catch((error) => expect(error).toBeInstanceOf(TransactionRollbackError));
    await expectCurrent(db);
  }
});

test("a write about one person has only that person read again, and nobody can change what is shared", async () => {
  const { db } = platform();
  const campaignId = await newCampaign();
  await db.insert(crewMembers).values(["A", "B"].map((subject) => ({ campaignId, subject, details: {} })));
  const [a, b] = await loadDossiers(db, campaignId);
  await db.insert(observations).values({ campaignId, subject: "B", at: new Date(), kind: "eyewear", note: "" });
  const after = await loadDossiers(db, campaignId);
  expect(after[0]).toBe(a);
  expect([b, after[1]].map(({ records }) => records.observations.length)).toEqual([0, 1]);
  expect(() => a.entry.member.instances.push("left-thumb")).toThrow(TypeError);
});

test("a snapshot is not given what another reader loaded after a later write", async () => {
  const { db } = platform();
  const [snapshot, live] = [{ revision: 1 }, { revision: 1 }];
  const read = (from, meanwhile = () => {}) =>
    remember(db, { name: "overtaken", readStamp: () => `stamp ${from.revision}` }, async () => {
      meanwhile();
      return from.revision;
    });
  expect(await read(live, () => live.revision++)).toBe(2);
  expect(await read(snapshot)).toBe(1);
});

test("what a write overtook is still the start of the next load", async () => {
  let revision = 1;
  const read = () =>
    remember(platform().db, { name: "busy", readStamp: () => `stamp ${revision}` }, async (earlier = []) => [
      ...earlier,
      revision++,
    ]);
  await read();
  expect(await read()).toEqual([1, 2]);
});

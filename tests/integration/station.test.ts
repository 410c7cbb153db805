import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { sessions, stations } from "@/db/schema/sessions";
import { platform } from "@/lib/platform/platform";
import { guide } from "@/lib/protocol/station/next-step";
import { loadRecords } from "@/lib/services/evaluations/load-records";
import * as services from "@/lib/services/registry";
import { upperbound } from "../support/cli";
import { sourceOf } from "../support/files";
import { entryOf, setStatus } from "./support/crew";
import { ended, freshEvaluation, history, importFile, newCampaign, upload, useLab } from "./support/lab";
import { PLAN } from "./support/samples";
import { eve, mia } from "./support/users";

useLab();

const HOUR = 3_600_000;
const CONSENT = { consentForm: "1", consentDate: "2026-01-01" };
const READY = { consentConfirmed: true, referencesLoaded: true, build: "B1", recording: "station" };
const ONE_VISIT = { transactions: 2, profile: { ...PLAN.profile, gap: { size: 0, unit: "hours" } } };

async function campaignWith(plan = {}, member = CONSENT) {
  const toe = { ...PLAN.toe, firmware: "B1", referenceStorage: "restored" };
  const campaignId = await newCampaign({ offlineOnly: false, toe, ...plan });
  await services.addCrewMember(mia, { campaignId, member: { subject: "A", ...member } });
  return campaignId;
}

/** Stored directly, so that a session can stand where the calendar would not put it. */
async function book(campaignId: string, kind: string, inHours = 0, more = {}) {
  const { db } = platform();
  const memberId = (await entryOf(campaignId, "A")).id;
  const [station] = await db.insert(stations).values({ name: randomUUID() }).returning();
  const start = Date.now() + inHours * HOUR;
  const place = { stationId: station.id, serial: campaignId, startsAt: new Date(start), endsAt: new Date(start + 1) };
  const [{ id }] = await db
    .insert(sessions)
    .values({ campaignId, memberId, personKey: memberId, kind, ...place, ...more })
    .returning();
  const ids = { campaignId, sessionId: id };
  const view = () => services.getStation(eve, ids);
  const send = (tap) => services.recordTap(eve, { ...ids, tap: { id: randomUUID(), at: Date.now(), ...tap } });
  const next = async () => guide((await view()).visit, Date.now()).step;
  return {
    ids,
    view,
    send,
    next,
    start: (input = {}, actor = eve) => services.startSession(actor, { ...ids, ...READY, ...input }),
    end: () => services.endSession(eve, { ...ids, referencesWiped: true }),
    async play(...outcomes: string[]) {
      for (const outcome of outcomes) {
        if ((await next()).type === "disengage") await send({ type: "disengage", disengaged: true });
        await send({ type: "attempt", place: (await next()).place, outcome, durationMs: null });
      }
    },
  };
}

async function enrolled(campaignId: string, input = {}) {
  const session = await book(campaignId, "enrolment", -1);
  await session.start(input);
  await session.play("accept");
  await session.end();
  return session;
}

const observed = async (campaignId: string) => (await services.listAnnotations(mia, { campaignId })).observations;

test("a session needs consent and the ToE's build, starts once, and freezes the plan", async () => {
  await expect((await book(await campaignWith({}, {}), "enrolment")).start()).rejects.toThrow(/No consent is recorded/);
  const campaignId = await campaignWith();
  await expect((await book(campaignId, "verification", 30)).start()).rejects.toThrow(/not enrolled/);
  const session = await book(campaignId, "enrolment");
  await expect(session.start({ consentConfirmed: false })).rejects.toThrow(/still consent/);
  await expect(session.start({ build: "B2" })).rejects.toThrow(/build is B1/);
  expect((await services.getCampaign(mia, { campaignId })).frozenAt).toBeNull();

  await session.start({ build: "B2", despiteBuild: true });
  expect((await services.getCampaign(mia, { campaignId })).frozenAt).not.toBeNull();
  await expect(session.start()).rejects.toThrow(/already started/);
  await expect((await book(campaignId, "enrolment", 2)).start()).rejects.toThrow(/has not been ended/);
  await session.play("fta");
  expect((await session.view()).visit.entries).toMatchObject([{ build: "B2", transaction: "S1", outcome: "fta" }]);

  await setStatus(campaignId, ["A"], "withdrawn", { despiteQuotas: true });
  await expect(session.play("accept")).rejects.toThrow(/withdrawn consent/);
  await expect(services.endSession(eve, session.ids)).rejects.toThrow(/Wipe/);
  await session.end();
});

test("the gap runs from the real end of the last session, and only a manager sets it aside", async () => {
  const campaignId = await campaignWith({ timeZone: "UTC" });
  const session = await book(campaignId, "verification", 23.5);
  await book(campaignId, "verification", 48);
  const first = await enrolled(campaignId);
  expect((await first.view()).tooSoon).toBe(1);

  const endedAt = new Date(Date.now() + HOUR);
  endedAt.setUTCSeconds(0, 0);
  await platform().db.update(sessions).set({ endedAt }).where(eq(sessions.id, first.ids.sessionId));
  const from = new Date(endedAt.getTime() + 24 * HOUR);
  const refusal = new RegExp(`may start from .*\\b${from.getUTCDate()} .*${from.toISOString().slice(11, 16)}`);
  await expect(session.start({ reason: "In a hurry" })).rejects.toThrow(refusal);
  await expect(session.start({}, mia)).rejects.toThrow(refusal);
  await expect(session.start({ reason: "x", referencesLoaded: false }, mia)).rejects.toThrow(/references/);
  await session.start({ reason: "Leaves tomorrow" }, mia);
  await session.end();
  const afterHours = await book(campaignId, "verification", 3, { overrideReason: "Works late", setAside: ["closed"] });
  await expect(afterHours.start()).rejects.toMatchObject({ fields: { reason: expect.any(String) } });
  await (
    await book(campaignId, "verification", 2, { overrideReason: "Agreed when booking", setAside: ["gap"] })
  ).start();
  expect((await observed(campaignId)).map(({ kind, note }) => `${kind} ${note.split(": ")[1]}`).sort()).toEqual([
    "override Agreed when booking",
    "override Leaves tomorrow",
  ]);
});

test("a tap sent twice is one entry, and of many tablets one records an attempt", async () => {
  const session = await book(await campaignWith(ONE_VISIT), "combined");
  await session.start();
  const tap = { type: "attempt", place: (await session.next()).place, outcome: "fta", durationMs: null };
  await Promise.all([session.send({ ...tap, id: "same" }), session.send({ ...tap, id: "same" })]);
  const second = { ...tap, place: (await session.next()).place };
  const raced = await Promise.allSettled(Array.from({ length: 10 }, () => session.send(second)));
  expect(raced.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect(raced.find(({ reason }) => reason).reason.message).toMatch(/already recorded/);

  await session.end();
  await session.send({ ...tap, id: "same" });
  await expect(session.play("accept")).rejects.toThrow(/has ended/);
  expect((await session.view()).visit.entries.map(({ attempt }) => attempt)).toEqual([1, 2]);
});

test("an unfinished transaction counts, and a correction keeps its history", async () => {
  const campaignId = await campaignWith(ONE_VISIT);
  const session = await book(campaignId, "combined");
  await session.start();
  await session.play("accept", "accept", "reject", "fta");
  async function correctLast(after) {
    const { id, version } = (await session.view()).rows.at(-1);
    return services.correctEntry(eve, { ...session.ids, entryId: id, version, after, reason: "A slip" });
  }
  await correctLast(null);
  await session.end();
  expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 1, trials: 2 });

  await expect(correctLast(null)).rejects.toThrow(/has ended/);
  await correctLast({ outcome: "accept", durationMs: null });
  expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 0, trials: 2 });
  expect((await session.view()).visit.run.corrections).toMatchObject([
    { before: { outcome: "fta" }, after: null, by: eve.name },
    { before: { outcome: "reject" }, after: { outcome: "accept" }, reason: "A slip" },
  ]);
  expect((await history(campaignId)).filter(({ action }) => action === "correct-entry")).toHaveLength(2);
  const { rows } = (await freshEvaluation(campaignId)).findings.find(({ code }) => code === "entries-corrected");
  expect(rows.map(({ detail }) => detail.split(": ")[1])).toEqual(["fta → removed. A slip", "reject → accept. A slip"]);
  const [{ id }] = (await services.listAnnotations(eve, { campaignId })).observations.filter(
    ({ kind }) => kind === "correction",
  );
  await expect(services.removeObservation(eve, { campaignId, observationId: id, reason: "Tidy" })).rejects.toThrow(
    /stays/,
  );
});

test("steps that only the device logged steer the next session and never count", async () => {
  const campaignId = await campaignWith();
  await enrolled(campaignId, { recording: "device" });
  const session = await book(campaignId, "verification", 1, { overrideReason: "A test", setAside: ["gap"] });
  expect((await session.view()).start).toMatchObject({ obstacle: null, recording: "device" });
  expect((await freshEvaluation(campaignId)).rows.log).toMatchObject({ read: 0 });

  const log = `timestamp,subject,kind,transaction,attempt,outcome\n${new Date().toISOString()},A,enrol,1,1,reject\n`;
  expect(await importFile(campaignId, log, "log.csv", "log")).toMatchObject({ state: "done", failure: null });
  await expect(session.start()).rejects.toThrow(/not enrolled/);
});

test("a pilot ends after its sessions, which then neither count nor hold the test's up", async () => {
  const campaignId = await campaignWith(ONE_VISIT);
  await services.startPilot(mia, { campaignId });
  const pilot = await book(campaignId, "combined", -1);
  await pilot.start();
  await pilot.play("accept", "reject");
  await expect(services.beginCollection(mia, { campaignId })).rejects.toThrow(/under way/);
  await pilot.end();
  await services.beginCollection(mia, { campaignId });

  const session = await book(campaignId, "combined");
  await session.start();
  expect((await session.next()).place).toMatchObject({ kind: "enrol", transaction: "S2" });
});

test("a code that a station entry names cannot be changed", async () => {
  const campaignId = await campaignWith();
  await enrolled(campaignId);
  const { id, version } = await entryOf(campaignId, "A");
  await expect(
    services.updateCrewMember(mia, { campaignId, memberId: id, version, member: { subject: "B" } }),
  ).rejects.toThrow(/name this code/);
});

test("Android's log takes its ids from the steps, here, on the command line and in another campaign", async () => {
  const campaignId = await campaignWith({ ...ONE_VISIT, modality: "fingerprint", maxAttempts: 3 });
  const device = campaignId;
  const session = await book(campaignId, "combined");
  await session.start({ recording: "device" });
  const lines = [];
  async function logs(message: string) {
    await sleep(5);
    lines.push(`${(Date.now() / 1000 + 3600).toFixed(3)} 1 1 V BiometricLogger: ${message}, Modality: 1, Latency: 1`);
    await sleep(5);
  }
  const [accept, reject] = ["Authenticated! State: 3", "Authenticated! State: 1"];
  for (const step of [["Enrolled! Success: true"], [reject, accept], [reject, reject, reject]]) {
    if ((await session.next()).type === "disengage") await session.send({ type: "disengage", disengaged: true });
    for (const message of step) await logs(message);
    await session.play("accept");
  }
  await session.end();
  await logs(reject);
  const file = { ...(await upload(campaignId, lines.join("\n"), "logcat.txt")), kind: "log", options: { device } };
  expect(await ended(campaignId, await services.importFile(eve, file))).toMatchObject({ state: "done" });
  const leftOut = async () =>
    (await freshEvaluation(campaignId)).rows.log.leftOut.map(({ reason, rows }) => `${rows} ${reason}`);
  const waiting = () => services.listWaitingRows(eve, { campaignId });
  expect(await leftOut()).toEqual(["7 waiting"]);
  expect((await waiting()).units).toMatchObject([{ unloggedSteps: 3, suggestion: { aheadSeconds: 3600, filled: 3 } }]);

  const offset = { campaignId, device, reason: "Summer time" };
  await services.setClockOffset(eve, { ...offset, aheadSeconds: 60 });
  await services.setClockOffset(eve, { ...offset, aheadSeconds: 3600 });
  expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 1, trials: 2 });
  expect((await session.view()).visit.campaign.log).toHaveLength(6);
  const { stretches, offsets } = await waiting();
  expect(stretches).toMatchObject([{ rows: [{ cause: "no-session" }], sessions: [{ subject: "A" }] }]);
  expect(offsets).toHaveLength(1);

  const which = { campaignId, device, times: [new Date(stretches[0].rows[0].row.time).toISOString()], reason: "A try" };
  const assign = (more) => services.assignRows(eve, { ...which, subject: "A", kind: "mated", ...more });
  await expect(assign({ subject: "Z" })).rejects.toThrow(/no such code/);
  await expect(assign({ kind: "enrol" })).rejects.toThrow(/another subject, reference or kind/);
  await expect(assign({ instance: "left-thumb" })).rejects.toThrow(/Name the instance/);
  const { decisionId } = await services.setRowsAside(eve, which);
  await expect(assign({})).rejects.toThrow(/waiting any more/);
  expect(await leftOut()).toEqual(["1 set-aside"]);
  await services.undoRowDecision(eve, { campaignId, decisionId, reason: "It was A" });
  await assign({});
  const evaluation = await freshEvaluation(campaignId);
  expect(evaluation.frr).toMatchObject({ errors: 2, trials: 3 });

  const zip = new Uint8Array(await (await services.exportFolder(mia, { campaignId })).arrayBuffer());
  expect(upperbound("evaluate", sourceOf(zip, "export.zip").path, "--json").json()).toEqual(evaluation);
  const copy = await newCampaign();
  await ended(copy, await services.importFile(mia, { ...(await upload(copy, zip, "export.zip")), kind: "folder" }));
  expect(await loadRecords(platform().db, copy)).toEqual(await loadRecords(platform().db, campaignId));
  expect(await freshEvaluation(copy)).toEqual(evaluation);

  await services.removeClockOffset(eve, { campaignId, offsetId: offsets[0].id, reason: "Wrong" });
  expect(await leftOut()).toContain("6 waiting");
});

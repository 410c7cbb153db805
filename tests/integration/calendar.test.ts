import { and, eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { sessions } from "@/db/schema/sessions";
import { incentives } from "@/db/schema/visits";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { importCrew, setStatus, target } from "./support/crew";
import { history, newCampaign, useLab } from "./support/lab";
import { cem, eve, mia, rita } from "./support/users";

useLab();

let labs = 0;

/** In Berlin, where 5 March 2040 is a Monday and the clocks are an hour ahead of UTC. */
const at = (day: number, clock: string) => `2040-03-${String(day).padStart(2, "0")}T${clock}:00+01:00`;
const from = "2040-03-05";

async function setUp({ people = 3, name = `Booth ${++labs}`, serial = `SN-${++labs}`, plan = {} } = {}) {
  const campaignId = await newCampaign(plan);
  await importCrew(
    campaignId,
    "subject,age,gender",
    ...Array.from({ length: people }, (_, n) => `P${n + 1},30,female`),
  );
  const { unitId } = await services.addDeviceUnit(mia, { campaignId, unit: { serial } });
  const { stationId } = await services.addStation(mia, { campaignId, name, unitId, evaluatorId: eve.id });
  const book = (subject: string, kind, start: string, more = {}, actor = mia) =>
    services.bookSession(actor, { campaignId, subject, kind, stationId, start, ...more });
  const stored = (state = "booked") =>
    platform()
      .db.select()
      .from(sessions)
      .where(and(eq(sessions.campaignId, campaignId), eq(sessions.state, state)))
      .orderBy(sessions.startsAt);
  async function schedule(request = {}) {
    const preview = await services.previewSchedule(eve, { campaignId, from, ...request });
    return {
      preview,
      ...(await services.commitSchedule(eve, { campaignId, from, ...request, digest: preview.digest })),
    };
  }
  const state = () => services.getBookingState(cem, { campaignId });
  return { campaignId, unitId, stationId, name, serial, book, stored, schedule, state };
}

test("a slot within the gap is refused with the next good one, and only a manager can set the gap aside", async () => {
  const { campaignId, name, book, stored } = await setUp();
  await book("P1", "enrolment", at(5, "10:00"), { overrideReason: "Not needed" });
  await expect(book("P1", "verification", at(5, "15:00"))).rejects.toThrow(
    `It is less than 24 hours from another of the person's sessions (5.2.2.1). The next good slot is Tue 6 Mar 2040, 10:30, at ${name}.`,
  );
  const override = { overrideReason: "Leaves tonight" };
  await expect(book("P1", "verification", at(5, "15:00"), override, eve)).rejects.toMatchObject({ code: "forbidden" });
  await book("P1", "verification", at(5, "15:00"), override);
  await expect(book("P2", "enrolment", at(5, "15:00"), override)).rejects.toThrow("The station is taken");
  await expect(book("P2", "enrolment", "2020-03-02T10:00:00Z")).rejects.toThrow("That day is over");
  await expect(book("constructor", "enrolment", at(5, "11:00"))).rejects.toMatchObject({ code: "not-found" });
  expect((await stored()).map(({ overrideReason }) => overrideReason)).toEqual([null, "Leaves tonight"]);
  expect(await history(campaignId)).toContainEqual(
    expect.objectContaining({ reason: "Leaves tonight", after: expect.objectContaining({ setAside: ["gap"] }) }),
  );
});

test("a day's slots say what is in the way, and keep to the person's hours", async () => {
  const { campaignId, book } = await setUp();
  await book("P1", "enrolment", at(5, "10:00"));
  const availability = { hours: [{ weekday: 1, from: "09:00", to: "11:30" }], from: "", until: "" };
  await services.updateAvailability(eve, { campaignId, subject: "P2", availability });
  const { runs, next } = await services.listSlots(eve, { campaignId, subject: "P2", kind: "enrolment", date: from });
  expect(runs.map(({ why }) => why.split(".")[0])).toEqual([
    "",
    "The station is taken then",
    "",
    "The person is not available then",
  ]);
  expect(runs.flatMap(({ why, slots }) => (why ? [] : slots.map(({ start }) => start)))).toEqual(
    ["09:00", "09:30", "10:30", "11:00"].map((clock) => Date.parse(at(5, clock))),
  );
  expect(next!.start).toBe(Date.parse(at(5, "09:00")));
  await expect(services.updateAvailability(eve, { campaignId, subject: "P2", availability })).rejects.toThrow(
    "Someone else",
  );
});

test("a session may move over its own slot, an enrolment may not pass its verification, and cancelling frees the slot", async () => {
  const { campaignId, stationId, book } = await setUp();
  const { sessionId } = await book("P1", "enrolment", at(5, "10:00"));
  await book("P1", "verification", at(7, "10:00"));
  const move = (version: number, start: string) =>
    services.moveSession(eve, { campaignId, sessionId, version, stationId, start });
  await move(1, at(5, "10:10"));
  await expect(move(2, at(9, "10:00"))).rejects.toThrow("has a verification booked before then");
  await services.cancelSession(eve, { campaignId, sessionId, version: 2 });
  await expect(move(3, at(5, "12:00"))).rejects.toThrow("This session is cancelled");
  await book("P2", "enrolment", at(5, "10:10"));
});

test("of 20 simultaneous bookings of one slot in two campaigns, one wins, and the losers learn nothing of the winner", async () => {
  const first = await setUp({ people: 10 });
  const both = [first, await setUp({ people: 10, name: first.name.toUpperCase() })];
  for (const clock of ["09:00", "10:00", "11:00"]) {
    const outcomes = await Promise.allSettled(
      Array.from({ length: 20 }, (_, n) => both[n % 2].book(`P${(n >> 1) + 1}`, "enrolment", at(5, clock))),
    );
    const refusals = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? outcome.reason : []));
    expect(refusals).toHaveLength(19);
    for (const { code, message } of refusals) {
      expect(code).toBe("conflict");
      expect(message).toMatch(/is taken then|has just been booked/);
      expect(message).not.toMatch(/P\d|[0-9a-f]{8}-/);
    }
  }
  expect((await Promise.all(both.map(({ stored }) => stored()))).flat()).toHaveLength(3);
});

test("another campaign's use of a station or a unit shows as a bare span", async () => {
  const other = await setUp();
  await other.book("P1", "enrolment", at(6, "10:00"));
  for (const shared of [{ name: other.name }, { serial: other.serial }]) {
    const { campaignId, stationId } = await setUp(shared);
    const { days } = await services.getCalendarDays(cem, { campaignId, view: "week", date: "2040-03-11" });
    expect(days.map(({ openings }) => openings.length)).toEqual([1, 1, 1, 1, 1, 0, 0]);
    expect(days[1]).toMatchObject({ date: "2040-03-06", sessions: [] });
    expect(days[1].taken).toEqual([{ stationId, start: Date.parse(at(6, "10:00")), end: Date.parse(at(6, "10:30")) }]);
  }
});

test("a schedule books what was previewed or nothing, and undoing it spares what has happened", async () => {
  const { campaignId, book, stored, schedule, state } = await setUp();
  const { digest } = await services.previewSchedule(eve, { campaignId, from });
  const { sessionId } = await book("P3", "enrolment", at(5, "09:00"));
  await expect(services.commitSchedule(eve, { campaignId, from, digest })).rejects.toThrow("has changed since");
  expect(await stored()).toHaveLength(1);

  const { preview, batchId, booked } = await schedule();
  expect(booked).toBe(3 * 6 - 1);
  const batch = (await stored()).slice(1);
  expect(batch.map(({ startsAt, kind }) => [+startsAt, kind])).toEqual(
    preview.bookings.map(({ start, kind }) => [start, kind]),
  );
  expect((await state()).people.map(({ count }) => count)).toEqual([0, 0, 0]);

  await platform().db.update(sessions).set({ state: "checked-in" }).where(eq(sessions.id, batch[0].id));
  expect(await services.undoSchedule(eve, { campaignId, batchId })).toEqual({ removed: 16 });
  expect((await stored()).map(({ id }) => id)).toEqual([sessionId]);
  expect(await stored("checked-in")).toHaveLength(1);
  const file = await services.exportSubjectCalendar(eve, { campaignId, subject: "P3" });
  expect((await file.text()).match(/STATUS:CANCELLED/g)!.length).toBeGreaterThanOrEqual(5);
});

test("moving people's sessions leaves the others alone, and whoever does not fit keeps theirs", async () => {
  const { campaignId, stored, schedule, state } = await setUp();
  await schedule();
  await services.updateAvailability(eve, { campaignId, subject: "P2", availability: { until: "2040-03-19" } });
  const moved = await schedule({ from: "2040-03-19", subjects: ["P1", "P2"], release: true });
  expect(moved).toMatchObject({ booked: 6, released: 6, batchId: null });
  expect(moved.preview.unfit).toEqual([{ subject: "P2", reason: expect.stringContaining("2040-03-19") }]);
  expect((await stored()).filter(({ startsAt }) => +startsAt < Date.parse("2040-03-19"))).toHaveLength(12);
  expect((await state()).people.map(({ count }) => count)).toEqual([0, 0, 0]);
});

test("whoever leaves the active crew loses their bookings, and nobody with a session is removed", async () => {
  const { campaignId, unitId, book, stored, schedule } = await setUp({ people: 4 });
  await schedule();
  const remove = async () => services.removeCrewMember(mia, { ...(await target(campaignId, "P1")), reason: "A slip" });
  await expect(remove()).rejects.toThrow("P1 has 6 sessions");
  await expect(services.removeDeviceUnit(mia, { campaignId, unitId, version: 1 })).rejects.toThrow("has 24 sessions");
  await setStatus(campaignId, ["P1"], "dropped-out");
  await setStatus(campaignId, ["P2"], "withdrawn");
  await setStatus(campaignId, ["P3"], "reserve");
  expect(await stored()).toHaveLength(6);
  await expect(book("P1", "enrolment", at(20, "10:00"))).rejects.toThrow("not an active member");
  await remove();
  expect(await stored("cancelled")).toHaveLength(12);
});

test("a member's sessions go with them to their person, unless that person is busy", async () => {
  const [a, b] = [await setUp(), await setUp()];
  const { personId } = await services.createPerson(mia, { identity: { name: "Noor Synthetic" }, traits: {} });
  const identify = async ({ campaignId }) =>
    services.identifyCrewMember(mia, { ...(await target(campaignId, "P1")), personId });
  await a.book("P1", "enrolment", at(5, "10:00"));
  const { sessionId } = await b.book("P1", "enrolment", at(5, "10:15"));
  await identify(a);
  await expect(identify(b)).rejects.toThrow("This person has another session");
  const cancel = (reason: string) =>
    services.cancelSession(eve, { campaignId: b.campaignId, sessionId, version: 1, reason });
  await cancel("Double booked");
  await identify(b);
  await expect(b.book("P1", "enrolment", at(5, "10:15"))).rejects.toThrow("The person has another session");
  const named = { overrideReason: "Noor works late" };
  await expect(b.book("P1", "enrolment", at(5, "20:00"), named)).rejects.toThrow("Leave out their name");
});

test("a station's sessions take its new unit, and a unit's corrected serial number", async () => {
  const { campaignId, stationId, stored, schedule } = await setUp();
  await schedule();
  const serials = async () => [...new Set((await stored()).map(({ serial }) => serial))];
  const { unitId } = await services.addDeviceUnit(mia, { campaignId, unit: { serial: "Spare" } });
  await services.updateStation(mia, { campaignId, stationId, version: 1, unitId });
  expect(await serials()).toEqual(["Spare"]);
  await services.updateDeviceUnit(mia, { campaignId, unitId, version: 1, unit: { serial: "Spare 1" } });
  expect(await serials()).toEqual(["Spare 1"]);
  for (const { id } of [cem, rita])
    await expect(services.addStation(mia, { campaignId, name: "Annex", evaluatorId: id })).rejects.toThrow(
      "Choose a member",
    );
});

test("sessions on a retired unit or a closed day are offered for rebooking", async () => {
  const plan = { toe: { referenceStorage: "held-on-unit", unitCapacity: 5 } };
  const { campaignId, unitId, serial, stored, schedule, state } = await setUp({ plan });
  await schedule();
  expect((await state()).stranded).toEqual([]);
  await services.updateCalendar(mia, { campaignId, calendar: { daysOff: [{ from, to: from }] } });
  expect((await state()).stranded.map(({ why }) => why)).toEqual(["closed", "closed", "closed"]);

  const events = [{ date: "2020-03-01", kind: "retired" as const }];
  await services.updateDeviceUnit(mia, { campaignId, unitId, version: 1, unit: { serial, events } });
  expect((await state()).stranded.map(({ why }) => why)).toEqual(Array(18).fill("unit-retired"));
  await services.addDeviceUnit(mia, { campaignId, unit: { serial: "Replacement" } });
  await schedule({ stranded: true });
  expect((await state()).stranded).toEqual([]);
  expect((await stored()).map(({ serial }) => serial)).toEqual(Array(18).fill("Replacement"));
});

test("rebooking leaves a person's earlier sessions alone, and brings none forward", async () => {
  const { campaignId, stored, schedule } = await setUp({ people: 1 });
  await schedule();
  const dates = async () => (await stored()).map(({ startsAt }) => startsAt.getUTCDate());
  expect(await dates()).toEqual([5, 6, 7, 8, 9, 12]);
  await services.updateCalendar(mia, { campaignId, calendar: { daysOff: [{ from: "2040-03-08", to: "2040-03-08" }] } });
  expect(await schedule({ from: null, stranded: true })).toMatchObject({ released: 3, booked: 3 });
  expect(await dates()).toEqual([5, 6, 7, 9, 12, 13]);
});

test("a session that was paid for is neither cancelled by hand nor removed with its person", async () => {
  const { campaignId, book } = await setUp();
  const { sessionId } = await book("P1", "enrolment", at(5, "10:00"));
  await platform().db.insert(incentives).values({ sessionId, amount: 10, currency: "EUR", by: eve.name });
  await expect(services.cancelSession(eve, { campaignId, sessionId, version: 1 })).rejects.toThrow("was paid");
  await setStatus(campaignId, ["P1"], "dropped-out");
  const removal = services.removeCrewMember(mia, { ...(await target(campaignId, "P1")), reason: "A slip" });
  await expect(removal).rejects.toThrow("P1 has 1 session");
});

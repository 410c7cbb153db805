import { expect, test } from "vitest";
import * as services from "@/lib/services/registry";
import { readIcs } from "../support/ics";
import { history, newCampaign, useLab } from "./support/lab";
import { cem, eve, mia } from "./support/users";
import { deskCampaign, march, setClock } from "./support/visits";

useLab();

test("a session is paid once, and totals follow corrections", async () => {
  const { campaignId, add } = await deskCampaign();
  const a = await add("A", "01 09:00", { state: "checked-in" });
  const b = await add("B", "01 10:00", { state: "done" });
  const c = await add("C", "01 11:00", { state: "done" });
  const absent = await add("A", "02 09:00");
  const pay = (session: typeof a, amount: number, currency = "eur") =>
    services.recordIncentive(eve, { ...session, amount, currency });

  setClock("01 23:59");
  await expect(pay(absent, 5)).rejects.toThrow("has not checked in");
  for (const amount of [-1, 0.0001]) await expect(pay(a, amount)).rejects.toMatchObject({ code: "invalid" });
  await expect(pay(a, 5, "Euros")).rejects.toThrow("currency's code");
  await expect(pay({ ...a, campaignId: await newCampaign() }, 5)).rejects.toMatchObject({ code: "not-found" });
  const twice = await Promise.allSettled([pay(a, 0.1), pay(a, 0.1)]);
  expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(services.setAttendance(eve, { ...a, state: "booked" })).rejects.toThrow("Remove the payment first");
  setClock("02 00:01");
  await pay(b, 20);
  await pay(c, 7, "USD");

  const correction = { ...b, amount: 0.2, currency: "EUR" };
  await expect(services.correctIncentive(eve, { ...correction, reason: "Brambleton said so" })).rejects.toThrow("name");
  await services.correctIncentive(eve, { ...correction, reason: "Mistyped" });
  const [euros, dollars] = [(amount: number) => ({ amount, currency: "EUR" }), { amount: 7, currency: "USD" }];
  expect(await services.listIncentives(eve, { campaignId })).toMatchObject({
    totals: [euros(0.3), dollars],
    days: [
      { date: "2027-03-01", payments: 1, totals: [euros(0.1)] },
      { date: "2027-03-02", payments: 2, totals: [euros(0.2), dollars] },
    ],
  });

  await services.removeIncentive(eve, { ...c, reason: "Wrong row" });
  const { rows } = await services.listIncentives(eve, { campaignId });
  expect(rows.filter(({ payment }) => !payment)).toMatchObject([{ subject: "C" }]);
  const entries = await history(campaignId);
  expect(entries.find(({ action }) => action === "correct-incentive")).toMatchObject({ before: { amount: 20 } });
  expect(JSON.stringify(entries)).not.toMatch(/Ashgrove|Brambleton/);
});

test("the incident log joins people, units and the lab, and takes no name", async () => {
  const { campaignId, serial } = await deskCampaign();
  const record = (at: string, note: string, more = {}) =>
    services.recordIncident(eve, { campaignId, at: `2027-03-01T${at}`, note, ...more });
  await record("09:00", "Sensor cleaned", { serial });
  const { incidentId } = await record("11:00", "Power cut");
  const seen = { campaignId, subject: "A", at: "2027-03-01T10:00" };
  await services.recordObservation(eve, { ...seen, kind: "incident", note: "Cut finger" });
  await services.recordObservation(eve, { ...seen, kind: "help-given" });
  await expect(record("12:00", "Ashgrove dropped it")).rejects.toThrow("Leave out their name");
  await expect(record("12:00", "Dropped", { serial: "unknown" })).rejects.toThrow("no such device unit");
  await expect(record("12:00", " ")).rejects.toThrow("Say what happened");
  await expect(record("25:00", "Dropped")).rejects.toThrow("Enter a date and a time");

  expect(await services.listIncidents(cem, { campaignId })).toMatchObject([
    { note: "Power cut", subject: null, serial: null, at: march("01 11:00") },
    { note: "Cut finger", subject: "A" },
    { note: "Sensor cleaned", serial },
  ]);
  await services.removeIncident(eve, { campaignId, incidentId, reason: "Another room" });
  expect(await services.listIncidents(cem, { campaignId })).toHaveLength(2);
});

test("calendar files keep each event's id through a move and a cancellation", async () => {
  const name = "Vendorphone; 指紋, phase\n2";
  const { campaignId, add, stationId, stationName, serial } = await deskCampaign({ name }, "Стенд 1, left; 窓側");
  const session = await add("A", "02 09:00", { kind: "enrolment" });
  await add("B", "03 09:00");
  setClock("01 08:00");
  const ofSubject = () => services.exportSubjectCalendar(eve, { campaignId, subject: "A" });
  const events = async () => readIcs(await (await ofSubject()).text());
  const id = session.sessionId;

  expect(await events()).toMatchObject([{ id, sequence: 0, start: march("02 09:00"), location: stationName }]);
  const slots = { ...session, subject: "A", kind: "enrolment", date: "2027-03-02" } as const;
  expect((await services.listSlots(eve, slots)).next!.start).toBe(+march("02 09:30"));
  await services.moveSession(eve, { ...session, stationId, start: march("02 11:00").toISOString() });
  expect(await events()).toMatchObject([{ id, sequence: 1, start: march("02 11:00"), cancelled: false }]);
  const slip = await services.listAppointments(eve, { campaignId, subject: "A" });
  expect(slip.appointments).toMatchObject([{ startsAt: march("02 11:00") }]);
  expect((await services.listAppointments(eve, { campaignId })).appointments).toMatchObject([
    { subject: "A" },
    { subject: "B" },
  ]);
  await services.cancelSession(eve, { ...session, version: 2 });
  expect(await events()).toMatchObject([{ id, sequence: 2, cancelled: true }]);
  expect((await services.listAppointments(eve, { campaignId, subject: "A" })).appointments).toEqual([]);

  const file = await ofSubject();
  expect(file.name + (await file.text()) + JSON.stringify(slip)).not.toMatch(/Vendorphone|SN-|Ashgrove/);

  const text = await (await services.exportEvaluatorCalendar(mia, { campaignId, evaluatorId: eve.id })).text();
  expect(text).not.toMatch(/Ashgrove|Brambleton/);
  expect(readIcs(text)).toMatchObject([
    { id, cancelled: true },
    { summary: "B, verification visit", description: `${name}\nUnit ${serial}`, location: stationName },
  ]);
  await expect(services.exportEvaluatorCalendar(mia, { campaignId, evaluatorId: mia.id })).rejects.toThrow(
    "no station",
  );
});

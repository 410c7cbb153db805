import { expect, test } from "vitest";
import * as services from "@/lib/services/registry";
import { setStatus } from "./support/crew";
import { history, useLab } from "./support/lab";
import { importLog } from "./support/logs";
import { cem, eve } from "./support/users";
import { deskCampaign, march, setClock } from "./support/visits";

useLab();

const visitsOn = async (campaignId: string, date?: string) => (await services.getDay(eve, { campaignId, date })).visits;

async function grid(campaignId: string) {
  const { rows } = await services.listVisits(eve, { campaignId });
  return rows.map(({ enrolment, visits }) => [enrolment, ...visits].map((cell) => cell?.state).join(" "));
}

test("a visit in the log is done, once, with or without a session", async () => {
  const { campaignId, add } = await deskCampaign();
  await importLog(campaignId);
  await add("B", "03 10:55");
  await add("B", "04 09:00");
  await add("B", "05 09:00");
  setClock("04 12:00");
  expect(await grid(campaignId)).toEqual([
    "done done to-book to-book to-book to-book",
    "done done done overdue booked to-book",
    "to-book to-book to-book to-book to-book to-book",
  ]);
  expect(await visitsOn(campaignId, "2027-03-03")).toMatchObject([{ subject: "B", state: "done" }]);
});

test("a day is the campaign's, and a certifier sees no name", async () => {
  const { campaignId, add } = await deskCampaign();
  await add("A", "01 23:45");
  await add("B", "02 00:00");
  await add("C", "02 09:00", { state: "cancelled" });
  await add("C", "04 00:00");
  setClock("02 00:10");
  expect(await services.getDay(eve, { campaignId })).toMatchObject({
    date: "2027-03-02",
    nextDate: "2027-03-04",
    visits: [{ subject: "B", name: "Synthetic Brambleton", state: "booked" }],
  });
  expect(await visitsOn(campaignId, "2027-03-01")).toMatchObject([{ subject: "A", state: "overdue" }]);
  const seen = [await services.getDay(cem, { campaignId }), await services.listVisits(cem, { campaignId })];
  expect(JSON.stringify(seen)).not.toMatch(/Synthetic|crew\.test|555010/);
  await expect(visitsOn(campaignId, "2027-02-30")).rejects.toMatchObject({ code: "invalid" });
});

test("check-in waits for the day, and a no-show for the time", async () => {
  const { campaignId, add } = await deskCampaign();
  const session = await add("A", "02 09:00");
  const set = (state: "booked" | "checked-in" | "no-show", version: number) =>
    services.setAttendance(eve, { ...session, state, version });
  setClock("01 23:59");
  await expect(set("checked-in", 1)).rejects.toThrow("later day");
  setClock("02 08:59");
  await expect(set("no-show", 1)).rejects.toThrow("has not come yet");
  await set("checked-in", 1);
  await expect(set("checked-in", 1)).rejects.toThrow("Someone else changed");
  setClock("02 09:00");
  await expect(set("no-show", 2)).rejects.toThrow("no longer waiting");
  await set("booked", 2);
  await set("no-show", 3);
  await set("booked", 4);
  expect(await visitsOn(campaignId)).toMatchObject([{ state: "booked", openTo: ["checked-in", "no-show"] }]);
  await set("no-show", 5);
  await setStatus(campaignId, ["A"], "withdrawn");
  await expect(set("booked", 6)).rejects.toThrow("no longer in the active crew");
});

test("a no-show stays once its slot or its place among the visits is taken", async () => {
  const { add, enrolled } = await deskCampaign();
  await enrolled("A", "01 08:00");
  const taken = await add("A", "02 09:00", { state: "no-show" });
  await add("B", "02 09:05");
  const replaced = await add("A", "03 09:00", { state: "no-show" });
  await add("A", "03 15:00");
  setClock("03 10:00");
  await expect(services.setAttendance(eve, { ...taken, state: "booked" })).rejects.toThrow("has taken its slot");
  await expect(services.setAttendance(eve, { ...replaced, state: "booked" })).rejects.toThrow("that replaced it");
});

test("a no-show is followed up until there is a new booking", async () => {
  const { campaignId, add, enrolled } = await deskCampaign();
  await enrolled("A", "01 08:00");
  await add("A", "02 09:00", { state: "no-show" });
  await add("A", "04 09:00");
  setClock("02 10:00");
  const noShows = async () =>
    (await services.listCalls(eve, { campaignId })).rows.filter(({ reason }) => reason === "no-show");
  expect((await visitsOn(campaignId))[0]!.followUp).toEqual({ cause: "no-show", later: 1 });
  expect((await grid(campaignId))[0]).toBe("done no-show booked to-book to-book to-book");
  expect(await noShows()).toMatchObject([{ subject: "A", startsAt: march("02 09:00") }]);

  await add("A", "08 09:00", { createdAt: march("02 10:00") });
  expect((await visitsOn(campaignId))[0]!.followUp).toBeNull();
  expect((await grid(campaignId))[0]).toBe("done booked booked to-book to-book to-book");
  expect(await noShows()).toEqual([]);
});

test.each([
  ["no-show", "no-show", { cause: "no-show", later: 5 }],
  ["cancelled", "to-book", undefined],
] as const)(
  "an enrolment that is %s is due again, though every verification is booked",
  async (state, cell, followUp) => {
    const { campaignId, add } = await deskCampaign();
    await add("A", "02 09:00", { kind: "enrolment", state });
    for (const day of ["04", "08", "10", "12", "15"]) await add("A", `${day} 09:00`);
    setClock("02 10:00");
    expect((await visitsOn(campaignId))[0]?.followUp).toEqual(followUp);
    expect((await grid(campaignId))[0]).toBe(`${cell} booked booked booked booked booked`);
    const { people } = await services.getBookingState(eve, { campaignId });
    expect(people.find(({ subject }) => subject === "A")).toMatchObject({ kind: "enrolment", count: 1 });
  },
);

test("only a visit that ended too late for the next one is followed up", async () => {
  const { campaignId, add } = await deskCampaign();
  await add("A", "01 09:00", { kind: "enrolment", state: "done", endedAt: march("01 09:45") });
  await add("B", "01 10:00", { kind: "enrolment", state: "done", endedAt: march("01 10:20") });
  await add("A", "02 09:30");
  await add("B", "02 12:00");
  setClock("02 00:10");
  const visits = await visitsOn(campaignId, "2027-03-01");
  expect(visits.map(({ followUp }) => followUp)).toEqual([{ cause: "late", later: 1 }, null]);
});

test("Friday's call list has Monday's visitors and those with nothing booked", async () => {
  const { campaignId, add } = await deskCampaign();
  await add("B", "08 09:00", { kind: "enrolment" });
  await add("C", "09 09:00", { kind: "enrolment" });
  setClock("05 10:00");
  await services.recordCall(eve, { campaignId, subject: "B", outcome: "no-answer" });
  setClock("05 11:00");
  await services.recordCall(eve, { campaignId, subject: "B", outcome: "reached" });
  expect(await services.listCalls(eve, { campaignId })).toMatchObject({
    openDay: "2027-03-08",
    rows: [
      { subject: "B", reason: "reminder", lastCall: { outcome: "reached", by: "Eve", at: march("05 11:00") } },
      { subject: "A", reason: "unbooked", due: 6, identity: { phone: "+49 30 5550101" }, lastCall: null },
    ],
  });
  expect(JSON.stringify(await history(campaignId))).not.toMatch(/Brambleton|555010/);
});

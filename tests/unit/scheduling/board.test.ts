import { expect, test } from "vitest";
import { Board } from "@/lib/protocol/scheduling/board";
import { Day } from "@/lib/protocol/scheduling/day";
import { nextGoodSlot } from "@/lib/protocol/scheduling/free-slots";
import { diaryOf } from "../../support/diary";

const at = (local: string, offset = "+01:00") => Date.parse(`2027-03-${local}${offset}`);
const EVERY_DAY = { hours: [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, from: "09:00", to: "17:00" })) };
const session = (kind: string, start: number, rest = {}) => ({
  subject: "P0",
  kind,
  stationId: "S0",
  serial: "U0",
  start,
  end: start + 1_800_000,
  ...rest,
});

function obstacles(diary, bookings, kind: string, start: number, rest = {}) {
  return new Board({ ...diary, bookings }).check(
    { subject: "P0", kind, stationId: "S0", start, ...rest },
    Day.at(start, "Europe/Berlin"),
  ).obstacles;
}

test("the gap runs from the end of one session to the start of the next, in both directions", () => {
  const booked = [session("enrolment", at("01T10:00")), session("verification", at("04T10:00"))];
  const tried = ["02T10:25", "02T10:30", "03T09:45", "03T09:50"].map((time) =>
    obstacles(diaryOf(), booked, "verification", at(time)),
  );
  expect(tried).toEqual([["gap"], [], [], ["gap"]]);
});

test("it runs from when a session really ended", () => {
  const late = [session("enrolment", at("01T10:00"), { endedAt: at("01T11:12") })];
  expect(obstacles(diaryOf(), late, "verification", at("02T11:00"))).toEqual(["gap"]);
  expect(
    nextGoodSlot(new Board({ ...diaryOf(), bookings: late }), { subject: "P0", kind: "verification" }, at("01T12:00"))
      .start,
  ).toBe(at("02T11:15"));
});

test("the night that the clocks go forward is an hour short", () => {
  const board = new Board({ ...diaryOf({ calendar: EVERY_DAY }), bookings: [session("enrolment", at("27T10:00"))] });
  expect(nextGoodSlot(board, { subject: "P0", kind: "verification" }, at("27T12:00")).start).toBe(
    at("28T11:30", "+02:00"),
  );
});

test("the fifth verification can be booked and the sixth cannot", () => {
  const visits = ["03", "05", "09", "11", "15"].map((day) => session("verification", at(`${day}T10:00`)));
  const enrolment = session("enrolment", at("01T10:00"));
  expect(obstacles(diaryOf(), [enrolment, ...visits.slice(0, 4)], "verification", at("17T10:00"))).toEqual([]);
  expect(obstacles(diaryOf(), [enrolment, ...visits], "verification", at("17T10:00"))).toEqual(["cap"]);
});

test("enrolment comes first, and may take two sessions on one day", () => {
  const booked = [session("enrolment", at("03T10:00"))];
  expect(obstacles(diaryOf(), booked, "verification", at("01T10:00"))).toEqual(["not-enrolled"]);
  expect(obstacles(diaryOf(), booked, "enrolment", at("03T14:00"))).toEqual([]);
  expect(
    obstacles(diaryOf(), [...booked, session("verification", at("05T10:00"))], "enrolment", at("09T10:00")),
  ).toEqual(["already-enrolled"]);
});

test("another campaign's session takes its person, station and unit", () => {
  const diary = { ...diaryOf(), elsewhere: [session("enrolment", at("01T10:00"))] };
  expect(obstacles(diary, [], "enrolment", at("01T10:25"))).toEqual(["person-busy", "station-busy", "unit-busy"]);
  expect(obstacles(diary, [], "enrolment", at("01T10:30"))).toEqual([]);
  expect(obstacles(diary, [], "enrolment", at("01T16:35"))).toEqual(["closed"]);
});

test("a unit holds references up to its capacity, until their person's last visit", () => {
  const diary = diaryOf({ plan: { transactions: 1, toe: { referenceStorage: "held-on-unit", unitCapacity: 1 } } });
  const [enrolment, last] = [
    session("enrolment", at("01T10:00"), { subject: "P1" }),
    session("verification", at("03T10:00"), { subject: "P1" }),
  ];
  expect(obstacles(diary, [enrolment], "enrolment", at("09T10:00"))).toEqual(["units-full"]);
  expect(obstacles(diary, [enrolment, last], "enrolment", at("02T10:00"))).toEqual(["units-full"]);
  expect(obstacles(diary, [enrolment, last], "enrolment", at("03T10:30"))).toEqual([]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { groupInto } from "@/lib/formats/group-into";
import { scheduleAll } from "@/lib/protocol/scheduling/schedule-all";
import { diaryOf, fewestOpenDays, openDaysSpanned } from "../../support/diary";

const MONDAY = Date.parse("2027-03-01T00:00:00Z");
const HOUR = 3_600_000;

/** Every rule of a schedule, checked on the clock's own words and with none of the scheduler's code. */
function expectLawful(diary, from: number, { bookings, unfit }) {
  const { plan, calendar } = diary;
  const format = new Intl.DateTimeFormat("sv", { timeZone: plan.timeZone, dateStyle: "short", timeStyle: "short" });
  const local = (time: number) => format.format(time).split(" ");
  const isIn = ({ hours, daysOff }, { start, end }) => {
    const [[date, begins], [endDate, ends]] = [local(start), local(end)];
    const today = hours.filter(({ weekday }) => weekday % 7 === new Date(date).getUTCDay());
    const inHours = hours.length === 0 || today.some((each) => each.from <= begins && ends <= each.to);
    return date === endDate && inHours && !daysOff.some((off) => off.from <= date && date <= off.to);
  };

  for (const resource of ["subject", "stationId", "serial"]) {
    for (const [key, own] of groupInto([...bookings, ...diary.elsewhere], (each) => each[resource])) {
      own.sort((a, b) => a.start - b.start);
      if (key !== null)
        expect(
          own.every((each, at) => at === 0 || own[at - 1].end <= each.start),
          resource,
        ).toBe(true);
    }
  }
  const holds = [];
  for (const { subject, availability } of diary.people) {
    const own = bookings.filter((each) => each.subject === subject);
    if (unfit.some((each) => each.subject === subject)) {
      expect(own).toEqual([]);
      continue;
    }
    const each = plan.toe.referenceStorage === "enrolled-each-visit";
    const kinds =
      plan.profile.gap.size === 0
        ? ["combined"]
        : each
          ? Array(plan.transactions).fill("combined")
          : ["enrolment", ...Array(plan.transactions).fill("verification")];
    expect(own.map(({ kind }) => kind)).toEqual(kinds);
    own.forEach((booking, at) => {
      const [date] = local(booking.start);
      expect(
        booking.start >= from && isIn(calendar, booking) && isIn(availability, booking),
        `${subject} at ${local(booking.start)}`,
      ).toBe(true);
      expect(date >= (availability.from ?? "") && date <= (availability.until ?? "9")).toBe(true);
      if (at === 0) return;
      const { size, unit } = plan.profile.gap;
      const gap =
        unit === "hours" ? booking.start - own[at - 1].end : Date.parse(date) - Date.parse(local(own[at - 1].end)[0]);
      expect(gap).toBeGreaterThanOrEqual(size * (unit === "hours" ? HOUR : 24 * HOUR));
    });
    if (plan.toe.referenceStorage !== "held-on-unit")
      expect(own.map(({ serial }) => serial.slice(1))).toEqual(own.map(({ stationId }) => stationId.slice(1)));
    else
      holds.push({ serials: [...new Set(own.map(({ serial }) => serial))], start: own[0].start, end: own.at(-1).end });
  }
  for (const { serials, start } of holds) {
    expect(serials).toHaveLength(1);
    const together = holds.filter(
      (other) => other.serials[0] === serials[0] && other.start <= start && start < other.end,
    );
    expect(together.length).toBeLessThanOrEqual(plan.toe.unitCapacity);
  }
}

test("no generated schedule breaks a rule, in any time zone and across clock changes", () => {
  const weekly = (least: number) =>
    fc
      .tuple(
        fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: least }),
        fc.constantFrom(["09:00", "11:00"], ["08:30", "17:00"], ["00:00", "05:00"], ["16:00", "23:55"]),
      )
      .map(([weekdays, [from, to]]) => weekdays.map((weekday) => ({ weekday, from, to })));
  const days = fc.integer({ min: 0, max: 25 });
  const cases = fc.record({
    // Each starts a few days before its zone's clocks change, except India's, which never do.
    zone: fc.constantFrom(
      ["Europe/Berlin", "2027-03-25"],
      ["Europe/Berlin", "2027-10-28"],
      ["America/New_York", "2027-03-11"],
      ["America/Santiago", "2027-09-02"],
      ["Australia/Lord_Howe", "2027-04-01"],
      ["Asia/Kolkata", "2027-06-01"],
    ),
    hours: weekly(3),
    closed: days,
    stations: fc.integer({ min: 1, max: 3 }),
    gap: fc.constantFrom(
      { size: 24, unit: "hours" },
      { size: 24, unit: "hours" },
      { size: 1, unit: "days" },
      { size: 2, unit: "days" },
      { size: 0, unit: "hours" },
    ),
    toe: fc.constantFrom(
      {},
      { referenceStorage: "enrolled-each-visit" },
      ...[1, 3].map((unitCapacity) => ({ referenceStorage: "held-on-unit", unitCapacity })),
    ),
    transactions: fc.integer({ min: 1, max: 5 }),
    people: fc.array(
      fc.record({
        hours: fc.oneof(fc.constant([]), weekly(1)),
        away: days,
        from: fc.option(days, { freq: 2 }),
        until: fc.option(days, { freq: 2 }),
      }),
      { minLength: 1, maxLength: 14, size: "max" },
    ),
  });
  let booked = 0;
  fc.assert(
    fc.property(cases, ({ zone: [timeZone, first], hours, closed, stations, gap, toe, transactions, people }) => {
      const from = Date.parse(first);
      const date = (day: number | null) =>
        day === null ? null : new Date(from + day * 24 * HOUR).toISOString().slice(0, 10);
      const diary = diaryOf({
        people: people.length,
        stations,
        plan: { timeZone, toe, transactions },
        profile: { gap },
        calendar: { hours, daysOff: [{ from: date(closed), to: date(closed + 1) }] },
      });
      people.forEach((person, at) => {
        diary.people[at].availability = {
          hours: person.hours,
          daysOff: [{ from: date(person.away), to: date(person.away) }],
          from: date(person.from),
          until: date(person.until && person.until + 10),
        };
      });
      diary.elsewhere = [1, 2, 4].map((day) => ({
        start: from + day * 24 * HOUR,
        end: from + (day * 24 + 14) * HOUR,
        stationId: "S0",
        serial: "U1",
        subject: "P0",
      }));
      const schedule = scheduleAll(diary, from);
      expectLawful(diary, from, schedule);
      booked += schedule.bookings.length;
    }),
    { seed: 1, numRuns: 120 },
  );
  expect(booked).toBeGreaterThan(1000);
});

test.each([1, 3, 5])("246 people at %d stations end within 10 %% of the fewest days", (stations) => {
  const diary = diaryOf({ people: 246, stations });
  const schedule = scheduleAll(diary, MONDAY);
  expectLawful(diary, MONDAY, schedule);
  expect(schedule.unfit).toEqual([]);
  expect(openDaysSpanned(schedule.bookings)).toBeLessThanOrEqual(1.1 * fewestOpenDays(diary));
});

test("someone with little time goes first, and someone with none is named with the reason", () => {
  const diary = diaryOf({ people: 60 });
  diary.people[57].availability.until = "2027-03-09";
  diary.people[58].availability.until = "2027-03-03";
  diary.people[59].availability.hours = [{ weekday: 7, from: "09:00", to: "17:00" }];
  const schedule = scheduleAll(diary, MONDAY);
  expectLawful(diary, MONDAY, schedule);
  expect(schedule.unfit).toEqual([
    { subject: "P58", reason: expect.stringContaining("by 2027-03-03") },
    { subject: "P59", reason: expect.stringContaining("hours leave no room") },
  ]);
});

test("only the visits that are neither logged nor booked are added, after the others", () => {
  const diary = diaryOf({ people: 2 });
  const latest = MONDAY + 14 * HOUR;
  diary.people[0].tested = { enrolment: "done", transactions: 3, latest, serial: "U0" };
  const first = scheduleAll(diary, MONDAY, ["P0"]).bookings;
  expect(first.map(({ kind, start }) => [kind, (start - latest) / HOUR])).toEqual([
    ["verification", 24],
    ["verification", 48.25],
  ]);
  expect(scheduleAll({ ...diary, bookings: first }, MONDAY).bookings.map(({ subject }) => subject)).toEqual(
    Array(6).fill("P1"),
  );
});

test("a retired unit takes its references with it, so its person enrols again on another", () => {
  const diary = diaryOf({ people: 1, units: 2, plan: { toe: { referenceStorage: "held-on-unit", unitCapacity: 1 } } });
  diary.people[0].tested = { enrolment: "done", transactions: 4, latest: MONDAY, serial: "U0" };
  expect(scheduleAll(diary, MONDAY).bookings).toMatchObject([{ kind: "verification", serial: "U0" }]);
  expect(scheduleAll({ ...diary, units: ["U1"] }, MONDAY).bookings).toMatchObject([
    { kind: "enrolment", serial: "U1" },
    { kind: "verification", serial: "U1" },
  ]);
});

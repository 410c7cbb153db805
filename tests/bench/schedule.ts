import { scheduleAll } from "@/lib/protocol/scheduling/schedule-all";
import { diaryOf, fewestOpenDays, openDaysSpanned } from "../support/diary";
import { median, printHeader, printRow } from "./timing";

const HELD = { toe: { referenceStorage: "held-on-unit", unitCapacity: 20 } };

const CASES = [
  ["246 people, 3 stations", { people: 246, stations: 3 }],
  ["246 people, 8 stations", { people: 246, stations: 8 }],
  ["246 people, 3 stations, 6 units that hold 20 each", { people: 246, stations: 3, units: 6, plan: HELD }],
  ["2,450 people, 4 stations", { people: 2450, stations: 4 }],
  ["2,450 people, 20 stations", { people: 2450, stations: 20 }],
  ["2,450 people, 10 stations, 20 units that hold 20 each", { people: 2450, stations: 10, units: 20, plan: HELD }],
];

export function benchSchedule() {
  printHeader("Six visits each", "Time", "Open days", "Lower bound");
  for (const [label, shape] of CASES) {
    const diary = diaryOf(shape);
    const runs = [1, 2, 3].map(() => {
      const start = performance.now();
      return { ...scheduleAll(diary, Date.parse("2027-03-01")), seconds: (performance.now() - start) / 1000 };
    });
    if (runs[0].bookings.length !== 6 * shape.people) throw new Error(`${label}: not everyone was booked`);
    printRow(
      label,
      `${median(runs.map(({ seconds }) => seconds)).toFixed(2)} s`,
      openDaysSpanned(runs[0].bookings),
      fewestOpenDays(diary),
    );
  }
}

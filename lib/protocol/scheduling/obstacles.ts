import { describeGap } from "../gap";
import type { Plan } from "../plan";
import type { Obstacle } from "./board";

/** What a lab manager may set aside, with a reason. */
export const OVERRIDABLE: Obstacle[] = ["past", "closed", "unavailable", "cap", "gap"];

export function describeObstacle(obstacle: Obstacle, { profile, toe }: Plan): string {
  return {
    past: "That day is over.",
    closed: "The lab is closed for some of this time.",
    "person-busy": "The person has another session then.",
    "station-busy": "The station is taken then.",
    "no-unit": "The station has no device unit in service.",
    "unit-busy": "The device unit is in use then.",
    "units-full": `No device unit has room for this person's references: each holds those of ${toe.unitCapacity ?? 1}.`,
    "not-enrolled": "The person has no enrolment before then.",
    "already-enrolled": "The person is enrolled, and verifies before then.",
    "verifies-first": "The person has a verification booked before then. Move their later sessions instead.",
    unavailable: "The person is not available then.",
    cap: "All the mated transactions that can count are done or booked (5.2.2.1).",
    gap: `It is less than ${describeGap(profile.gap)} from another of the person's sessions (5.2.2.1).`,
  }[obstacle];
}

/** A station that is taken mostly has its unit in use too, which then needs no saying. */
export function describeObstacles(obstacles: Obstacle[], plan: Plan): string {
  const told = obstacles.filter((obstacle) => obstacle !== "unit-busy" || !obstacles.includes("station-busy"));
  return told.map((obstacle) => describeObstacle(obstacle, plan)).join(" ");
}

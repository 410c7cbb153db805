import type { Uniform } from "@/lib/stats/random";
import { type CrewMember, crewMemberSchema } from "../crew-member";

const ETHNICITIES = ["European", "European", "East Asian", "South Asian", "African", "Middle Eastern", "Mixed"];

/** Made-up people, known only by code. The last `reserves` of them have not been asked to take part. */
export function syntheticCrew(people: number, reserves: number, consentDate: string, uniform: Uniform): CrewMember[] {
  const pick = <Item>(items: Item[]): Item => items[Math.floor(uniform() * items.length)]!;
  return Array.from({ length: people + reserves }, (_, at) =>
    crewMemberSchema.parse({
      subject: `P${String(at + 1).padStart(3, "0")}`,
      status: at < people ? "active" : "reserve",
      age: 18 + Math.floor(uniform() ** 1.25 * 56),
      gender: at % 50 === 49 ? pick(["other", "undisclosed"]) : pick(["female", "male"]),
      ethnicity: pick(ETHNICITIES),
      skinTone: 1 + Math.floor(uniform() * 10),
      familiar: true,
      briefed: true,
      trained: true,
      consentForm: "Version 2",
      consentDate,
      shareWithVendor: uniform() < 0.8,
    }),
  );
}

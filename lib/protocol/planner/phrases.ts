import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { Assumptions } from "./assumptions";
import type { Forecast } from "./forecast";
import { MOST_PEOPLE } from "./least-people";

/** In whole percent, and never certain, which is as much as the model can say. */
export function formatChance(chance: number): string {
  if (chance > 0.99) return "over 99\u00a0%";
  return chance > 0 && chance < 0.01 ? "under 1\u00a0%" : formatPercent(Math.round(chance * 100) / 100);
}

export function headlineOf({ advised, floor, claims }: Forecast, { chance }: Assumptions): string {
  const wanted = formatClaim(chance);
  if (advised) {
    const article = Math.floor(chance * 10) === 8 ? "an" : "a";
    return `Recruit ${formatCount(advised.recruited)} people for ${article} ${wanted} chance`;
  }
  if (floor === null) return `Even a flawless test needs more than ${formatCount(MOST_PEOPLE)} people`;
  const hopeless = claims.find(({ expected, claim }) => expected >= claim);
  return hopeless
    ? `No crew is enough: the expected ${hopeless.name} is not below its claim`
    : `No crew of up to ${formatCount(MOST_PEOPLE)} people reaches a chance of ${wanted}`;
}

/** What the answer rests on. */
export function basisOf({ claims }: Forecast, assumptions: Assumptions): string {
  const rates = claims.map(({ name, expected }) => `${name} is ${formatClaim(expected)}`).join(" and ");
  const guessed = claims.filter(({ name }) => assumptions[name === "FAR" ? "far" : "frr"] === null);
  const guess = `Half the claim stands in for ${guessed.map(({ name }) => name).join(" and ")} until you enter what the vendor expects. `;
  return (
    `The chance is that of “supported” for ${claims.length > 1 ? "both claims" : "the claim"}, if the true ${rates}. ` +
    (guessed.length > 0 ? guess : "") +
    "The planner assumes independent errors. Real errors gather on some people, which lowers the chance."
  );
}

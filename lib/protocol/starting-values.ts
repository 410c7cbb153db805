import type { Plan } from "./plan";
import type { Profile } from "./profile";

/** What a plan takes from its profile. Where the profile claims nothing, the lab's own claim stays. */
export function startingValues(
  profile: Profile,
  own: Plan["claims"] = profile.claims,
): Pick<Plan, "profile" | "claims" | "countBy" | "timeLimitMs" | "transactions"> {
  const { claims, countBy, timeLimitMs, transactionCap } = profile;
  return {
    profile,
    claims: { far: claims.far ?? own.far, frr: claims.frr ?? own.frr },
    countBy,
    timeLimitMs,
    transactions: transactionCap,
  };
}

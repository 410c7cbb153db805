import { formatClaim } from "@/lib/formats/numbers";
import { atMost } from "@/lib/stats/tolerance";
import type { Plan } from "../plan";
import type { Rule } from "./rule";

export const looserThanProfile: Rule<{ plan: Pick<Plan, "profile" | "claims" | "timeLimitMs"> }> = {
  code: "looser-than-profile",
  level: "violation",
  clause: null,
  title: "The plan asks less than its profile",
  area: "plan",
  check({ plan: { profile, claims, timeLimitMs } }) {
    const rates = (["far", "frr"] as const).flatMap((name) => {
      const [claim, limit] = [claims[name], profile.claims[name]];
      if (limit === null || (claim !== null && atMost(claim, limit))) return [];
      const claimed = claim === null ? "none is claimed" : `the claim is ${formatClaim(claim)}`;
      return `The profile requires ${name.toUpperCase()} of at most ${formatClaim(limit)}, and ${claimed}.`;
    });
    const late =
      profile.timeLimitMs > 0 &&
      (timeLimitMs === 0 || timeLimitMs > profile.timeLimitMs) &&
      `The profile allows an attempt ${profile.timeLimitMs / 1000} s, and the plan allows longer.`;
    const message = [...rates, ...(late ? [late] : [])].join(" ");
    return message !== "" && { message };
  },
};

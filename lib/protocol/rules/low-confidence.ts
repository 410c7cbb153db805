import { formatClaim } from "@/lib/formats/numbers";
import type { Rule } from "./rule";

export const lowConfidence: Rule = {
  code: "low-confidence",
  level: "deviation",
  clause: "5.2.2.2",
  title: "Confidence below 95 %",
  area: "plan",
  check: ({ plan: { profile } }) =>
    profile.confidence < 0.95 && {
      message: `The profile's upper bounds are at ${formatClaim(profile.confidence)}, and the standard recommends ${formatClaim(0.95)}.`,
    },
};

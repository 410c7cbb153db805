import { formatAgainst, formatClaim } from "@/lib/formats/numbers";
import { atMost } from "@/lib/stats/tolerance";
import type { Evidence } from "../evidence";
import { STAGE_ONE_FAR, type TwoStage } from "../third-party/stages";
import type { Rule } from "./rule";

export const crewTooSmall: Rule<Evidence & { twoStage: TwoStage | null }> = {
  code: "crew-too-small",
  level: "deviation",
  clause: "5.2.2.1",
  title: "The crew is too small for a claim",
  area: "crew",
  check(evidence) {
    const message = (["far", "frr"] as const)
      .flatMap((name) => {
        const [floor, claim] = [evidence[name].bounds.ruleOfThree, evidence.plan.claims[name]];
        // With a second stage, the crew has only the first to show.
        const owed = name === "far" && evidence.twoStage?.vendor ? STAGE_ONE_FAR : claim;
        if (floor === null || owed === null || atMost(floor, owed)) return [];
        return `Even without an error, these trials could show ${name.toUpperCase()} only down to ${formatAgainst(floor, claim)}, and the claim is ${formatClaim(claim)}.`;
      })
      .join(" ");
    return message !== "" && { message };
  },
};

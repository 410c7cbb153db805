import { plural } from "@/lib/formats/numbers";
import type { Finding } from "@/lib/protocol/evaluation";

/** A justification explains a violation and does not lift it. */
export function standingViolations(findings: Finding[]): Finding[] {
  return findings.filter(({ level }) => level === "violation");
}

export function describeStanding(violations: number): string {
  return violations === 0 ? "No violation stands" : plural(violations, "violation stands", "violations stand");
}

import type { Finding } from "@/lib/protocol/evaluation";
import type { JudgedRate } from "@/lib/stats/types";

interface Results {
  far?: JudgedRate;
  frr?: JudgedRate;
  findings: Finding[];
}

/** What `--strict` exits with 1 for. A claim that got no verdict is not supported either. */
export function failsStrictly(results: Results, claims: Record<"far" | "frr", number | null>): boolean {
  const unsupported = (["far", "frr"] as const).some(
    (name) => claims[name] !== null && results[name]?.verdict !== "supported",
  );
  return unsupported || results.findings.some(({ level }) => level === "violation");
}

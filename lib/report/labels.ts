import type { FindingLevel } from "@/lib/protocol/evaluation";
import type { RateName, Verdict } from "@/lib/stats/types";

export const VERDICT_LABELS: Record<Verdict, string> = {
  supported: "Supported",
  inconclusive: "Inconclusive",
  "not-supported": "Not supported",
};

/** Stands where a verdict would, for a rate that nobody has made a claim about. */
export const NO_CLAIM_LABEL = "No claim";

export const LEVEL_LABELS: Record<FindingLevel, string> = {
  violation: "Violation",
  deviation: "Deviation",
  note: "Note",
};

export const RATE_LABELS: Record<RateName, string> = { FAR: "False accept rate", FRR: "False reject rate" };

export const SYNTHETIC_NOTICE = "The data of this campaign are synthetic. No real person or device was tested.";

export const STANDARD = "ISO/IEC TS 19795-9:2019";

export const NOT_RECORDED = "Not recorded";

import type { Finding } from "@/lib/protocol/evaluation";
import type { JudgedRate } from "@/lib/stats/types";
import type { Difference } from "./differences";
import type { Manifest } from "./manifest";

export type Check = "signature" | "key" | "files" | "figures" | "agreement" | "documents";

export interface Remark {
  check: Check;
  /** Its name in the bundle. */
  file: string | null;
  message: string;
}

export interface Verification extends Pick<Manifest, "date" | "issue" | "software"> {
  /** Nothing failed, and nothing was left unchecked: a forger can claim to be another build. */
  verified: boolean;
  /** Of the key in the manifest. */
  fingerprint: string;
  /** Whether the key to trust made the signature. Null where none was given. */
  trusted: boolean | null;
  /** Whether the very build that made the bundle checked it. */
  sameSoftware: boolean;
  /** A check that is `partial` failed nowhere, and could not be made in full. */
  checks: Record<Check, "passed" | "failed" | "partial" | "skipped">;
  failures: Remark[];
  unchecked: Remark[];
  differences: Difference[];
  /** As computed again, never as stated. Null where the campaign folder could not be read. */
  results: {
    name: string;
    synthetic: boolean;
    far: Outcome;
    frr: Outcome;
    violations: Omit<Finding, "rows" | "moreRows">[];
    /** Whether the report has a white-box annex, whose figures are signed and not computed again. */
    hasAnnex: boolean;
  } | null;
}

export type Outcome = Pick<JudgedRate, "errors" | "trials" | "rate" | "upperBound" | "claim" | "verdict" | "reasons">;

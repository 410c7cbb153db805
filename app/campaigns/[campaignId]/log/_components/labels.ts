import type { AttemptKind, Outcome } from "@/lib/formats/attempt";
import { LEFT_OUT_LABELS } from "@/lib/protocol/counting/reasons";
import type { LOG_FACETS, LogSort } from "@/lib/services/log/schemas";

export const KIND_LABELS: Record<AttemptKind, string> = {
  enrol: "Enrolment",
  mated: "Mated",
  "non-mated": "Non-mated",
  practice: "Practice",
};

export const OUTCOME_LABELS: Record<Outcome, string> = { accept: "Accepted", reject: "Rejected", fta: "Not acquired" };

export const HEADERS: Record<LogSort, string> = {
  time: "Time",
  subject: "Subject",
  transaction: "Transaction",
  attempts: "Attempts and their source",
  status: "Status",
};

/** The words for the values of each filter. A device goes by its own name. */
export const FACET_LABELS: Record<(typeof LOG_FACETS)[number], Record<string, string>> = {
  kind: KIND_LABELS,
  device: {},
  outcome: { accepted: "Accepted", rejected: "Not accepted" },
  status: { counts: "Counts", ...LEFT_OUT_LABELS },
};

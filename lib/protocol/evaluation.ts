import type { BoundedRate, Curves, JudgedRate, Method, Rate } from "@/lib/stats/types";
import type { Breakdowns } from "./breakdown/types";
import type { Distribution } from "./composition";
import type { Times } from "./counting/log-rates";
import type { RowAccount } from "./counting/reasons";
import type { TimeSpread } from "./counting/time-spread";
import type { Period } from "./period";
import type { Recruiting } from "./recruiting";
import type { Spacing } from "./spacing";
import type { OnlineOffline } from "./third-party/online-offline";
import type { Attestation } from "./third-party/attestation";
import type { TwoStage } from "./third-party/stages";

/** Rises when the same inputs would give other figures, so that a recomputation can say why it differs. */
export const METHOD_VERSION = 1;

export type FindingLevel = "violation" | "deviation" | "note";

/** A row of the log, or an attempt's rows of the scores, that caused a finding. */
export interface FindingRow {
  subject: string;
  instance: string;
  transaction: string;
  attempt: number | null;
  time: number | null;
  /** The file and line, for a row of the log. */
  source: string;
  detail: string;
}

export interface Finding {
  code: string;
  level: FindingLevel;
  /** Of ISO/IEC TS 19795-9:2019. Null where the finding guards the evidence and no clause. */
  clause: string | null;
  title: string;
  message: string;
  /** The input to look at, or to change. */
  area: "plan" | "crew" | "log" | "scores";
  /** Sorted person codes. */
  subjects: string[];
  /** The first 200, and how many more there are. */
  rows: FindingRow[];
  moreRows: number;
  justification: string | null;
}

export interface CrewSummary {
  /** False before any testing, when the figures are of those recruited. */
  tested: boolean;
  people: number;
  male: number;
  female: number;
  instances: number;
  /** People who gave more than one instance (6.1.2). */
  withSeveralInstances: number;
  /** People for whom each is recorded as true (6.1.1). */
  prepared: Record<"familiar" | "briefed" | "trained" | "consented", number>;
  /** Of the whole roster. */
  droppedOut: number;
  withdrawn: number;
  reserves: number;
  distributions: Distribution[];
}

/** How far collection has come. What is due follows from the plan and the people recruited. */
export interface CollectionProgress {
  recruited: number;
  plannedPeople: number | null;
  tested: number;
  enrolledInstances: number;
  dueInstances: number;
  matedTransactions: number;
  dueTransactions: number;
}

/** Everything that pages and reports show. It is plain JSON, and the same inputs give the same bytes. */
export interface Evaluation extends Curves {
  methodVersion: number;
  synthetic: boolean;
  method: Method;
  far: JudgedRate;
  frr: JudgedRate;
  fmr: Rate;
  fnmr: Rate;
  fter: Rate;
  ftar: Rate;
  /** GFRR = FTER + (1 − FTER)·FRR and GFAR = FAR·(1 − FTER)². */
  gfrr: number | null;
  gfar: number | null;
  /** From non-mated transactions on the device. Null if there were none. */
  farOnDevice: BoundedRate | null;
  /** The results with the evaluators' exclusions put back. Null if there are none. */
  withExcluded: { far: JudgedRate; frr: JudgedRate; ftar: Rate } | null;
  /** Attempts on which the device and the offline scores disagree. Null where they cannot be compared. */
  mismatches: Rate | null;
  onlineOffline: OnlineOffline | null;
  /** Null unless the FAR claim is below 0.01 %. `far` has the crew's figures alone, and the verdict of both stages. */
  twoStage: TwoStage | null;
  selfAttestation: Attestation[];
  times: { enrolment: Times | null; verification: Times | null };
  timeSpread: TimeSpread;
  spacing: Spacing;
  period: Period | null;
  breakdowns: Breakdowns;
  crew: CrewSummary;
  /** For the crew with those still to be tested. */
  recruiting: Recruiting & { distributions: Distribution[] };
  progress: CollectionProgress;
  rows: { log: RowAccount; scores: RowAccount };
  /** Violations first, then deviations, then notes. */
  findings: Finding[];
}

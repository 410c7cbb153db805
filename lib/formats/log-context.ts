import type { Attempt } from "./attempt";

/** What a log's reader must know of the campaign that the log is for. */
export interface LogContext {
  /** For timestamps without an offset. */
  timeZone: string;
  modality: string;
  roster: string[];
  /** The serial numbers of its units. */
  units: string[];
  hasSessions: boolean;
  /** In which it had sessions. */
  years: number[];
  /** The campaign's rows so far, which this file must not contradict. */
  earlier: Attempt[];
  /** Ids from before this instant may be used again after it. */
  pilotEnd: number;
}

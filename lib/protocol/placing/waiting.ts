import type { LogRow } from "@/lib/formats/attempt";

/** Why a row without ids was given none. */
export const WAIT_CAUSES = {
  "no-session": "No session held the unit",
  "two-sessions": "Two sessions held the unit",
  "no-step": "After the session's last step",
  "two-steps": "Runs from one step into the next",
  "no-kind": "Nothing says what kind of attempt it was",
  "other-step": "Its subject, instance or kind is not the step's",
  "other-outcome": "The evaluator saw another outcome",
  "after-accept": "Follows the accept that ended its step",
  "named-too": "A log with subjects covers this visit too",
  clash: "Contradicts another row of this subject",
} as const;
export type WaitCause = keyof typeof WAIT_CAUSES;

/** A row as it was read, with its start on the lab's clock. */
export interface Timed {
  row: LogRow;
  time: number;
}

export interface Waiting extends Timed {
  cause: WaitCause;
}

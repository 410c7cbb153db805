import { InputError, isInputError, type Refusal } from "./input-error";

/** A refusal leaves a worker as data, because the pool strips nested fields from a thrown error. */
type TaskOutcome<Result> = { result: Result } | { refusal: Refusal };

export async function packOutcome<Result>(work: () => Result): Promise<TaskOutcome<Awaited<Result>>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (isInputError(error)) return { refusal: error.refusal };
    throw error;
  }
}

export function unpackOutcome<Result>(outcome: TaskOutcome<Result>): Result {
  if ("refusal" in outcome) throw new InputError(outcome.refusal.message, outcome.refusal);
  return outcome.result;
}

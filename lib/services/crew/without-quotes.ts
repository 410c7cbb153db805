import { mapValues } from "es-toolkit";
import { InputError, isInputError } from "@/lib/formats/input-error";

/**
 * A crew file's refusal is stored, and a shifted cell or a row taken for the header would put a name in it.
 * The mapping screen reads what it shows from the file itself.
 */
export function withoutQuotes(error: unknown): never {
  if (!isInputError(error)) throw error;
  const { message, problems, unmapped, ...rest } = error.refusal;
  throw new InputError(message, {
    ...rest,
    problems: problems.map(({ value, cause, ...place }) => ({ ...place, cause: cause.replace(/ It has: .*/s, "") })),
    unmapped: unmapped && {
      kind: unmapped.kind,
      columns: [],
      samples: [],
      guess: {},
      unknownValues: mapValues(unmapped.unknownValues, () => []),
    },
  });
}

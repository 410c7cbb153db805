import type { z } from "zod";
import { InputError, refuseFile } from "./input-error";
import { listing } from "./problems";
import { isStorable, textFault } from "./words";

function refuseUnstorable(key: string, value: unknown): unknown {
  const fault = typeof value === "string" && !isStorable(value) && textFault(value);
  if (fault) throw new Error(`${key} holds ${fault}`);
  return value;
}

export function parseJson(name: string, text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text, refuseUnstorable) };
  } catch (error) {
    throw refuseFile({ name }, `it is not JSON that can be used: ${(error as Error).message}`);
  }
}

/** Comes before any other check, since a newer file may have another shape. */
export function refuseNewer(name: string, given: Record<string, unknown>, known: Record<string, number>): void {
  for (const [version, newest] of Object.entries(known)) {
    const stated = given[version];
    if (typeof stated !== "number" || stated <= newest) continue;
    const cause = `its ${version} is ${stated}, and this release knows up to ${newest}. Use a newer Upperbound`;
    throw refuseFile({ name }, cause);
  }
}

export function checkedJson<Output>(
  name: string,
  schema: z.ZodType<Output>,
  given: unknown,
  message = `${name} was not read.`,
): Output {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => ({
    file: name,
    cause: [path.join("."), message].filter(Boolean).join(": "),
  }));
  throw new InputError(message, listing(problems));
}

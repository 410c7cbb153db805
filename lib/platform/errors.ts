import type { z } from "zod";
import { isStorable } from "@/lib/formats/words";

/** Each way that a service can refuse, with its HTTP status. */
export const ERROR_STATUS = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  "method-not-allowed": 405,
  conflict: 409,
  "length-required": 411,
  "too-large": 413,
  "file-refused": 422,
  "too-many-attempts": 429,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A refusal whose message is fit to show. `fields` maps dotted input paths to what is wrong with each. */
export class ServiceError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** The server and Next.js each hold a copy of this module, so `instanceof` would not cross. */
export function isServiceError(error: unknown): error is ServiceError {
  return error instanceof Error && "fields" in error && "code" in error && String(error.code) in ERROR_STATUS;
}

export function invalidField(field: string, message: string): ServiceError {
  return new ServiceError("invalid", message, { [field]: message });
}

/** The value, or a "not found" that names what was looked for. */
export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new ServiceError("not-found", `${what} was not found.`);
  return value;
}

/** The path of the first text that PostgreSQL could not store. */
function unstorableText(value: unknown, path: string[] = []): string | undefined {
  if (typeof value === "string") return isStorable(value) ? undefined : path.join(".");
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return undefined;
  return Object.entries(value)
    .map(([key, child]) => unstorableText(child, [...path, key]))
    .find((field) => field !== undefined);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => [path.join("."), message] as const);
    const summary = faults.map(([field, message]) => (field ? `${field}: ${message}` : message)).join("; ");
    throw new ServiceError("invalid", summary, Object.fromEntries(faults));
  }
  const field = unstorableText(parsed.data);
  if (field !== undefined) throw invalidField(field, "This text holds a character that cannot be stored");
  return parsed.data;
}

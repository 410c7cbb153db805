import { kebabCase } from "es-toolkit";
import type { ErrorCode } from "@/lib/platform/errors";
import type { Failure } from "@/lib/platform/log";
import type * as registry from "@/lib/services/registry";

type Registry = typeof registry;
export type ServiceName = keyof Registry;
export type InputOf<Name extends ServiceName> = Parameters<Registry[Name]>[1];
/** It travels as JSON, so a `Date` in it arrives as text. */
export type ResultOf<Name extends ServiceName> = Awaited<ReturnType<Registry[Name]>>;

export interface CallFailure {
  code: ErrorCode | Failure["code"] | "unreachable";
  message: string;
  /** Messages by the dotted path of their input. */
  fields: Record<string, string>;
}

export type Outcome<Result> = { result: Result; error?: undefined } | { result?: undefined; error: CallFailure };

/** `crypto.randomUUID` needs HTTPS. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Calls a service from the browser, by the name under which the registry exports it. It never throws. */
export async function callService<Name extends ServiceName>(
  name: Name,
  input: InputOf<Name>,
  idempotencyKey = newIdempotencyKey(),
): Promise<Outcome<ResultOf<Name>>> {
  try {
    const response = await fetch(`/api/services/${kebabCase(name)}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Idempotency-Key": idempotencyKey },
      body: JSON.stringify(input),
    });
    const body = await response.json();
    if (response.ok) return { result: body };
    if (body.error.message) return { error: body.error };
  } catch {
    // No answer, or a proxy's answer in place of ours. Either way the caller may try again.
  }
  return { error: UNREACHABLE };
}

export const UNREACHABLE: CallFailure = {
  code: "unreachable",
  message: "The server did not answer. Check the connection and try again.",
  fields: {},
};

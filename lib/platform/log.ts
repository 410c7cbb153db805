import { AsyncLocalStorage } from "node:async_hooks";
import { randomBytes } from "node:crypto";
import { pino, type Logger } from "pino";
import { describeError } from "./describe-error";
import { type Fault, passingFault } from "./faults";

/** What the log may know of a request, beyond its route. */
export interface RequestNotes {
  requestId: string;
  userId?: string;
  service?: string;
  fault?: Fault;
}

// The command line and Next.js each hold a copy of this module.
const KEY = Symbol.for("upperbound.log");
const shared = ((globalThis as { [KEY]?: { log: Logger; requests: AsyncLocalStorage<RequestNotes> } })[KEY] ??= {
  log: pino(
    {
      level: "warn",
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  ),
  requests: new AsyncLocalStorage(),
});

/** Takes ids, counts and our own words. Nothing that a user typed or a file held may be passed to it. */
export const log = shared.log;
export const requestNotes = shared.requests;

export const newLogId = (): string => randomBytes(6).toString("hex");

/** A page calls many services, and the first stands for it. */
export function noteCall(service: string, userId: string | undefined): void {
  const notes = requestNotes.getStore();
  if (!notes) return;
  notes.service ??= service;
  notes.userId ??= userId;
}

export interface Failure {
  status: number;
  code: Fault["code"] | "unexpected";
  /** Fit to show. */
  message: string;
}

/** Logs an error without its message, and returns what to tell the user. */
export function logError(error: unknown, during: string, about: { jobId?: string } = {}): Failure {
  const notes = requestNotes.getStore();
  const fault = passingFault(error);
  if (notes) notes.fault ??= fault;
  // Next.js gives the error page a digest.
  const errorId = (error as { digest?: string } | null)?.digest ?? newLogId();
  const entry = { errorId, requestId: notes?.requestId, ...about, fault: fault?.code, error: describeError(error) };
  log.error(entry, during);
  const message = `Something went wrong on the server. Its log has the details, under ${errorId}.`;
  return fault ?? { status: 500, code: "unexpected", message };
}

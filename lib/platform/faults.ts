import { isInputError } from "@/lib/formats/input-error";
import { causesOf } from "./describe-error";
import { isServiceError } from "./errors";

/** Trouble that is neither the user's fault nor the program's, and that passes. */
export interface Fault {
  status: 503 | 507;
  code: "unavailable" | "disk-full";
  /** What has happened. */
  cause: string;
  /** That, whether anything was saved, and what to do. */
  message: string;
}

const DISK_FULL = ["ENOSPC", "EDQUOT", "53100"];
const NO_CONNECTION = /^(08...|57P0[1-3]|53300|CONNECTION_(CLOSED|DESTROYED|ENDED)|(CONNECT|QUERY|QUEUE)_TIMEOUT)$/;
const NETWORK = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** Met before anything was sent. */
const NEVER_BEGUN = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|57P03|53300|(CONNECT|QUEUE)_TIMEOUT)$/;

const UNCHANGED = "Nothing was changed, and all that was saved before is safe.";
const UNCERTAIN = "Your change was saved either whole or not at all, so look before you make it again.";

export function passingFault(error: unknown): Fault | undefined {
  if (isInputError(error) || isServiceError(error)) return undefined;
  const chain = causesOf(error);
  const root = chain.at(-1) ?? {};
  const code = String(root.code);

  // DuckDB's errors have no code.
  if (DISK_FULL.includes(code) || (!root.code && /^IO Error.*No space left on device/s.test(String(root.message)))) {
    const cause = "The server’s disk is full.";
    // A database that stops may have been committing.
    const saved = root.severity === "PANIC" ? UNCERTAIN : UNCHANGED;
    return { status: 507, code: "disk-full", cause, message: `${cause} ${saved} Ask an administrator to make room.` };
  }
  // A request that its sender broke off is reset too, but by no system call.
  if (NO_CONNECTION.test(code) || (NETWORK.test(code) && (root.syscall || root.errors))) {
    const cause = "The database cannot be reached.";
    // Drizzle wraps the failure of a statement, and not that of a commit.
    const saved = chain.length > 1 || NEVER_BEGUN.test(code) ? UNCHANGED : UNCERTAIN;
    return { status: 503, code: "unavailable", cause, message: `${cause} ${saved} Try again in a moment.` };
  }
  return undefined;
}

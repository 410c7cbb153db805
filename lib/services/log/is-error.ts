import type { Transaction } from "@/lib/protocol/counting/transactions";

/** A failure to enrol, a false reject or a false accept. */
export function isError({ kind, accepted }: Pick<Transaction, "kind" | "accepted">): boolean {
  return accepted === (kind === "non-mated");
}

import { and, eq, gt } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import { HOUR_MS } from "@/lib/formats/durations";
import { appendAudit, LAB_CHAIN } from "@/lib/platform/audit";
import { ServiceError } from "@/lib/platform/errors";
import { platform } from "@/lib/platform/platform";

const SIGN_INS_AN_HOUR = 60;
/** Entries cannot be erased, so a run of failures leaves only these. */
const RECORDED_FAILURES = [1, 5, 25, 125, 625];

type Named = { id: string; name: string };

export async function recordSignIn(tx: Database, user: Named, method: string): Promise<void> {
  const { chain, actorId, action, at } = auditEntries;
  const hourAgo = new Date(Date.now() - HOUR_MS).toISOString();
  const recent = and(eq(chain, LAB_CHAIN), eq(actorId, user.id), eq(action, "sign-in"), gt(at, hourAgo));
  if ((await tx.$count(auditEntries, recent)) >= SIGN_INS_AN_HOUR) {
    throw new ServiceError(
      "too-many-attempts",
      `An account may sign in ${SIGN_INS_AN_HOUR} times an hour. Try again later. A script should use an API token.`,
    );
  }
  const record = { type: "sign-in", id: user.id, name: user.name };
  await appendAudit(tx, LAB_CHAIN, user, "sign-in", { record, after: { method } });
}

export async function recordFailures({ id, name }: Named, wrong: string, failuresInARow: number): Promise<void> {
  if (!RECORDED_FAILURES.includes(failuresInARow)) return;
  const change = { record: { type: "sign-in", id, name }, after: { wrong, failuresInARow } };
  await platform().db.transaction((tx) => appendAudit(tx, LAB_CHAIN, null, "fail-sign-in", change));
}

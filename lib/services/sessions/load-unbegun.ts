import { eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { incentives } from "@/db/schema/visits";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import { isUnbegun } from "./bookings";
import { loadSession, type StoredSession } from "./records";

/** For a service's `current`: a session that may still be moved or cancelled, with its person's code. */
export async function loadUnbegun({
  tx,
  input,
}: {
  tx: Database;
  input: { campaignId: string; sessionId: string };
}): Promise<StoredSession & { subject: string }> {
  const session = await loadSession(tx, input);
  if (!isUnbegun(session)) {
    const state = session.state === "no-show" ? "a no-show" : session.state.replace("-", " ");
    throw new ServiceError("conflict", `This session is ${state}, so it cannot be moved or cancelled.`);
  }
  if (await tx.$count(incentives, eq(incentives.sessionId, session.id)))
    throw new ServiceError("conflict", "The person was paid for this session. Remove the payment first.");
  const [member] = await tx.select().from(crewMembers).where(eq(crewMembers.id, session.memberId));
  return { ...session, subject: member!.subject };
}

import { and, eq, notInArray } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import type { Span } from "@/lib/protocol/scheduling/day";

export type StoredSession = typeof sessions.$inferSelect;

/** The states in which a session has given up its slot. */
export const FREED: StoredSession["state"][] = ["cancelled", "no-show"];

/** A condition on `sessions`: those that take their slot. */
export const isStanding = notInArray(sessions.state, FREED);

export function spanOf({ startsAt, endsAt }: Pick<StoredSession, "startsAt" | "endsAt">): Span {
  return { start: startsAt.getTime(), end: endsAt.getTime() };
}

export async function loadSession(
  db: Database,
  { campaignId, sessionId }: { campaignId: string; sessionId: string },
): Promise<StoredSession> {
  const [session] = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.id, sessionId), eq(sessions.campaignId, campaignId)));
  return found(session, "The session");
}

/** Why a session may break the gap. Leave to come after hours is no leave to come too soon. */
export function gapOverrideOf({
  setAside,
  overrideReason,
}: Pick<StoredSession, "setAside" | "overrideReason">): string | null {
  return setAside.includes("gap") ? overrideReason : null;
}

import { and, eq, gt, type SQL } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { ServiceError } from "@/lib/platform/errors";
import type { Booking } from "@/lib/protocol/scheduling/diary";
import type { StoredSession } from "./records";

/** A condition on `sessions`: a campaign's that are merely booked, and not yet over. */
export function comingIn(campaignId: string): SQL | undefined {
  return and(eq(sessions.campaignId, campaignId), eq(sessions.state, "booked"), gt(sessions.endsAt, new Date()));
}

/** The same, of a booking in a diary. */
export function isComing({ state, end }: Booking & Pick<StoredSession, "state">, now: number): boolean {
  return state === "booked" && end > now;
}

export function columnsOf({
  kind,
  stationId,
  serial,
  start,
  end,
}: Booking): Pick<StoredSession, "kind" | "stationId" | "serial" | "startsAt" | "endsAt"> {
  return { kind, stationId, serial, startsAt: new Date(start), endsAt: new Date(end) };
}

/** An exclusion violation, and the deadlock of two writers who each wait to see whether the other commits one. */
const CLASHES = ["23P01", "40P01"];

/** Runs a write to `sessions`. The database's own words are dropped, since they describe another campaign's session. */
export async function withoutClash<Result>(write: PromiseLike<Result>, message: string): Promise<Result> {
  try {
    return await write;
  } catch (error) {
    const code = (error as { cause?: { code?: string } }).cause?.code;
    throw CLASHES.includes(code ?? "") ? new ServiceError("conflict", message) : error;
  }
}

export const UNBEGUN: StoredSession["state"][] = ["booked", "checked-in"];

export function isUnbegun({ state }: Pick<StoredSession, "state">): boolean {
  return UNBEGUN.includes(state);
}

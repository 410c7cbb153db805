import { and, eq, inArray, isNull, or } from "drizzle-orm";
import { members } from "@/db/schema/campaigns";
import { handovers, users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { type Handover, isOpen, loadHandover, loadHandovers } from "@/lib/services/users/handovers";
import { loadUser } from "@/lib/services/users/records";

/** Those of the campaign's members, and of administrators, who act in it without being members. */
export function loadOpenHandovers(db: Database, campaignId: string): Promise<Handover[]> {
  const team = db.select({ id: members.userId }).from(members).where(eq(members.campaignId, campaignId));
  const inCampaign = or(inArray(users.id, team), eq(users.role, "administrator"));
  return loadHandovers(db, and(isNull(handovers.confirmedBy), inCampaign));
}

/** Null where this user may confirm it. The link's maker must not be able to, under any account. */
export async function whyNotConfirm(
  db: Database,
  { user, maker, madeAt, linkUsed }: Handover,
  userId: string,
): Promise<string | null> {
  if (!linkUsed) return `${user.name} has yet to choose a password.`;
  if (userId === user.id || userId === maker.id)
    return `Somebody other than ${user.name} and ${maker.name} must confirm it.`;
  if (isOpen(await loadHandover(db, userId))) return "Your own account must be confirmed first.";
  if ((await loadUser(db, userId)).createdAt > madeAt)
    return "Somebody whose account is older than the link must confirm it.";
  return null;
}

import { and, eq, or, sql, type SQL } from "drizzle-orm";
import { campaigns, members } from "@/db/schema/campaigns";
import { studies, studyMembers } from "@/db/schema/studies";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { found, ServiceError } from "./errors";
import { can, ROLE_LABELS, type Actor, type Permission } from "./permissions";

/** What a call or a job belongs to: a campaign, a matcher study, or with neither the lab. */
export interface Scope {
  campaignId?: string;
  studyId?: string;
}

export const actorColumns = { id: users.id, name: users.name, email: users.email, role: users.role };

export function signedIn<T>(actor: T | null | undefined): T {
  if (!actor) throw new ServiceError("signed-out", "You are signed out. Sign in and try again.");
  return actor;
}

/** A condition on `campaigns`: those that the actor may know of. */
export function visibleTo(actor: Actor): SQL | undefined {
  const isMember = sql`${campaigns.id} in (select ${members.campaignId} from ${members} where ${members.userId} = ${actor.id})`;
  return and(eq(campaigns.discarded, false), actor.role === "administrator" ? undefined : isMember);
}

/** A condition on `studies`: those that the actor may know of. */
export function studiesOf(actor: Actor): SQL | undefined {
  if (actor.role === "administrator") return undefined;
  const shared = sql`${studies.id} in (select ${studyMembers.studyId} from ${studyMembers} where ${studyMembers.userId} = ${actor.id})`;
  return or(eq(studies.createdBy, actor.id), shared);
}

/** Returns the actor as the database has them now. To an outsider, a campaign or a study does not exist. */
export async function authorise(
  db: Database,
  caller: Actor | null,
  permission: Permission,
  { campaignId, studyId }: Scope = {},
): Promise<Actor> {
  const [user] = await db
    .select(actorColumns)
    .from(users)
    .where(and(eq(users.id, signedIn(caller).id), users.active));
  const actor = signedIn(user);

  if (permission.startsWith("campaign.") || campaignId) {
    const [campaign] = await db
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(and(eq(campaigns.id, found(campaignId, "The campaign")), visibleTo(actor)));
    found(campaign, "The campaign");
  } else if (permission.startsWith("study.") || studyId) {
    const [study] = await db
      .select({ id: studies.id })
      .from(studies)
      .where(and(eq(studies.id, found(studyId, "The study")), studiesOf(actor)));
    found(study, "The study");
  }
  if (!can(actor, permission)) {
    throw new ServiceError("forbidden", `Your role (${ROLE_LABELS[actor.role].toLowerCase()}) does not allow this.`);
  }
  return actor;
}

import { and, eq, exists, gt, isNull, or, sql, type SQL } from "drizzle-orm";
import { campaigns, members } from "@/db/schema/campaigns";
import { studies, studyMembers } from "@/db/schema/studies";
import { apiTokens } from "@/db/schema/tokens";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { owesSecondFactor } from "./auth/second-factor-policy";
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

/** A condition on `apiTokens`. */
export const tokenInForce = (): SQL | undefined =>
  and(isNull(apiTokens.revokedAt), gt(apiTokens.expiresAt, new Date()));

/** A condition on `campaigns`: those that the actor may know of. */
export function visibleTo(actor: Actor): SQL | undefined {
  const isMember = sql`${campaigns.id} in (select ${members.campaignId} from ${members} where ${members.userId} = ${actor.id})`;
  const only = actor.token?.campaignId;
  return and(
    eq(campaigns.discarded, false),
    actor.role === "administrator" ? undefined : isMember,
    only ? eq(campaigns.id, only) : undefined,
  );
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
  const { id, token } = signedIn(caller);
  // An upload or a wait can outlast its token.
  const inForce =
    token &&
    exists(
      db
        .select({ id: apiTokens.id })
        .from(apiTokens)
        .where(and(eq(apiTokens.id, token.id), tokenInForce())),
    );
  const [user] = await db
    .select({ ...actorColumns, owesSecondFactor })
    .from(users)
    .where(and(eq(users.id, id), users.active, inForce));
  const { owesSecondFactor: owes, ...present } = signedIn(user);
  if (owes && permission !== "lab.set-up-second-factor")
    throw new ServiceError("signed-out", "Your lab requires one-time codes. Sign in, set them up and try again.");
  const actor: Actor = { ...present, ...(token && { token }) };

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
  if (!can({ role: actor.role }, permission)) {
    throw new ServiceError("forbidden", `Your role (${ROLE_LABELS[actor.role].toLowerCase()}) does not allow this.`);
  }
  if (!can(actor, permission)) throw new ServiceError("forbidden", "The token's scopes do not allow this.");
  return actor;
}

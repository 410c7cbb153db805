import { eq } from "drizzle-orm";
import { members } from "@/db/schema/campaigns";
import { users } from "@/db/schema/users";
import { actorColumns } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";

export interface MemberView extends Actor {
  active: boolean;
}

export const listMembers = defineRead({
  name: "list-members",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: async ({ db, input }): Promise<MemberView[]> =>
    db
      .select({ ...actorColumns, active: users.active })
      .from(members)
      .innerJoin(users, eq(users.id, members.userId))
      .where(eq(members.campaignId, input.campaignId))
      .orderBy(users.name, users.email),
});

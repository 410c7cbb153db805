import { and, eq } from "drizzle-orm";
import { members } from "@/db/schema/campaigns";
import { defineWrite } from "@/lib/platform/service";
import { loadUser } from "@/lib/services/users/records";
import { memberSchema } from "./schemas";

export const removeMember = defineWrite({
  name: "remove-member",
  input: memberSchema,
  permission: "campaign.manage-members",
  async run({ tx, input }) {
    const { id, name, role } = await loadUser(tx, input.userId);
    const [removed] = await tx
      .delete(members)
      .where(and(eq(members.campaignId, input.campaignId), eq(members.userId, id)))
      .returning();
    return { result: null, audit: removed ? { record: { type: "member", id }, before: { name, role } } : null };
  },
});

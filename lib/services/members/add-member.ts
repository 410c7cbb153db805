import { members } from "@/db/schema/campaigns";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadUser } from "@/lib/services/users/records";
import { memberSchema } from "./schemas";

export const addMember = defineWrite({
  name: "add-member",
  input: memberSchema,
  permission: "campaign.manage-members",
  async run({ tx, input }) {
    const { id, name, role, active } = await loadUser(tx, input.userId);
    if (!active) throw invalidField("userId", "This user has been deactivated");
    const [added] = await tx.insert(members).values(input).onConflictDoNothing().returning();
    return { result: null, audit: added ? { record: { type: "member", id }, after: { name, role } } : null };
  },
});

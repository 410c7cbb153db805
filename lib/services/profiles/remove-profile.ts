import { eq } from "drizzle-orm";
import { profiles } from "@/db/schema/plans";
import { defineWrite } from "@/lib/platform/service";
import { loadOwnProfile } from "./records";
import { removeProfileSchema } from "./schemas";

export const removeProfile = defineWrite({
  name: "remove-profile",
  input: removeProfileSchema,
  permission: "lab.edit-profiles",
  current: ({ tx, input }) => loadOwnProfile(tx, input.profileId),
  async run({ tx }, { profile }) {
    await tx.delete(profiles).where(eq(profiles.id, profile.id));
    return { result: null, audit: { record: { type: "profile", id: profile.id }, before: profile } };
  },
});

import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { profiles } from "@/db/schema/plans";
import { defineWrite } from "@/lib/platform/service";
import { loadOwnProfile, refuseTakenName } from "./records";
import { updateProfileSchema } from "./schemas";

/** No campaign changes, since each holds its own copy. */
export const updateProfile = defineWrite({
  name: "update-profile",
  input: updateProfileSchema,
  permission: "lab.edit-profiles",
  current: ({ tx, input }) => loadOwnProfile(tx, input.profileId),
  async run({ tx, input }, { profile: before, version }) {
    const { id } = before;
    const profile = { ...input.profile, id };
    if (isDeepStrictEqual(profile, before)) return { result: { version }, audit: null };
    await refuseTakenName(tx, profile);
    await tx.update(profiles).set({ profile }).where(eq(profiles.id, id));
    return { result: { version: version + 1 }, audit: { record: { type: "profile", id }, before, after: profile } };
  },
});

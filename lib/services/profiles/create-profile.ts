import { randomUUID } from "node:crypto";
import { profiles } from "@/db/schema/plans";
import { defineWrite } from "@/lib/platform/service";
import { refuseTakenName } from "./records";
import { createProfileSchema } from "./schemas";

export const createProfile = defineWrite({
  name: "create-profile",
  input: createProfileSchema,
  permission: "lab.edit-profiles",
  async run({ tx, input }) {
    const id = randomUUID();
    const profile = { ...input.profile, id };
    await refuseTakenName(tx, profile);
    await tx.insert(profiles).values({ id, profile });
    return { result: { profileId: id }, audit: { record: { type: "profile", id }, after: profile } };
  },
});

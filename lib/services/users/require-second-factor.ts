import { and, eq } from "drizzle-orm";
import { accountPolicy, users } from "@/db/schema/users";
import { hasSecondFactor } from "@/lib/platform/auth/second-factor-policy";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { LAB_RECORD } from "@/lib/services/lab/records";
import { secondFactorRequired } from "./records";
import { requireSecondFactorSchema } from "./schemas";

export const requireSecondFactor = defineWrite({
  name: "require-second-factor",
  input: requireSecondFactorSchema,
  permission: "lab.manage-users",
  async run({ tx, actor, input: { required } }) {
    if (required === (await secondFactorRequired(tx))) return { result: null, audit: null };
    if (required && (await tx.$count(users, and(eq(users.id, actor.id), hasSecondFactor))) === 0)
      throw new ServiceError("conflict", "Turn on your own one-time codes first, on your account page.");
    const policy = { requireSecondFactor: required };
    await tx.insert(accountPolicy).values(policy).onConflictDoUpdate({ target: accountPolicy.sole, set: policy });
    return { result: null, audit: { record: LAB_RECORD, before: { requireSecondFactor: !required }, after: policy } };
  },
});

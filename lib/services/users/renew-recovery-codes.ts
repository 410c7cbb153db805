import { and, eq } from "drizzle-orm";
import { secondFactors } from "@/db/schema/users";
import { newRecoveryCodes } from "@/lib/platform/auth/one-time-codes";
import { checkOwnPassword } from "@/lib/platform/auth/passwords";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { userRecord } from "./records";
import { ownPasswordSchema } from "./schemas";

export const renewRecoveryCodes = defineWrite({
  name: "renew-recovery-codes",
  input: ownPasswordSchema,
  permission: "lab.use",
  shownOnce: true,
  prepare: ({ actor, input }) => checkOwnPassword(actor, input.password),
  async run({ tx, actor, prepared: requirePassword }) {
    await requirePassword(tx, "password");
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
    const [factor] = await tx
      .update(secondFactors)
      .set({ recoveryHashes })
      .where(and(eq(secondFactors.userId, actor.id), secondFactors.confirmed))
      .returning();
    if (!factor) throw new ServiceError("conflict", "One-time codes are off.");
    return { result: { recoveryCodes }, audit: { record: userRecord(actor) } };
  },
});

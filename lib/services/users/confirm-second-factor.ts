import { and, eq, not } from "drizzle-orm";
import { secondFactors } from "@/db/schema/users";
import { newRecoveryCodes, spendCode } from "@/lib/platform/auth/one-time-codes";
import { endSignInsOf } from "@/lib/platform/auth/sign-ins";
import { throttled } from "@/lib/platform/auth/throttle";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { userRecord } from "./records";
import { confirmSecondFactorSchema } from "./schemas";

const notStarted = (): ServiceError => new ServiceError("conflict", "This set-up has ended. Reload the page.");

/** Turns one-time codes on, and ends the user's other sign-ins, which gave none. */
export const confirmSecondFactor = defineWrite({
  name: "confirm-second-factor",
  input: confirmSecondFactorSchema,
  permission: "lab.set-up-second-factor",
  shownOnce: true,
  async prepare({ db, actor: { id }, input }) {
    const [factor] = await db
      .select()
      .from(secondFactors)
      .where(and(eq(secondFactors.userId, id), not(secondFactors.confirmed)));
    if (!factor) throw notStarted();
    if ((await throttled({ kind: "code", name: id, userId: id }, () => spendCode(factor, input.code))) > 0)
      throw invalidField("code", "This code is wrong. Check that the phone’s clock is right");
    return factor.sealedSecret;
  },
  async run({ tx, actor, input, prepared }) {
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
    const [confirmed] = await tx
      .update(secondFactors)
      .set({ confirmed: true, recoveryHashes })
      .where(and(eq(secondFactors.userId, actor.id), eq(secondFactors.sealedSecret, prepared)))
      .returning();
    if (!confirmed) throw notStarted();
    await endSignInsOf(tx, actor.id, input.keepSignInId);
    return { result: { recoveryCodes }, audit: { record: userRecord(actor) } };
  },
});

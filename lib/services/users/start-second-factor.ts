import { not } from "drizzle-orm";
import { secondFactors } from "@/db/schema/users";
import { newSecret } from "@/lib/platform/auth/one-time-codes";
import { checkOwnPassword } from "@/lib/platform/auth/passwords";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { ownPasswordSchema } from "./schemas";

/** Gives the secret for an authenticator. Nothing changes for the user until a first code confirms it. */
export const startSecondFactor = defineWrite({
  name: "start-second-factor",
  input: ownPasswordSchema,
  permission: "lab.set-up-second-factor",
  shownOnce: true,
  prepare: ({ actor, input }) => checkOwnPassword(actor, input.password),
  async run({ tx, actor, prepared: requirePassword }) {
    await requirePassword(tx, "password");
    const { sealed: sealedSecret, ...secret } = newSecret(actor);
    const [started] = await tx
      .insert(secondFactors)
      .values({ userId: actor.id, sealedSecret })
      .onConflictDoUpdate({
        target: secondFactors.userId,
        set: { sealedSecret, lastStep: 0 },
        setWhere: not(secondFactors.confirmed),
      })
      .returning();
    if (!started) throw new ServiceError("conflict", "One-time codes are on already. Turn them off first.");
    return { result: secret, audit: null };
  },
});

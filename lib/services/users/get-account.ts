import { and, desc, eq, gt, not } from "drizzle-orm";
import { secondFactors, signIns } from "@/db/schema/users";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import { secondFactorRequired } from "./records";

export interface OwnAccount {
  /** Null while one-time codes are off. */
  recoveryCodesLeft: number | null;
  secondFactorRequired: boolean;
  signIns: { id: string; method: string; createdAt: Date; lastSeenAt: Date }[];
}

export const getAccount = defineRead({
  name: "get-account",
  input: noInputSchema,
  permission: "lab.use",
  async run({ db, actor }): Promise<OwnAccount> {
    const [factor] = await db
      .select()
      .from(secondFactors)
      .where(and(eq(secondFactors.userId, actor.id), secondFactors.confirmed));
    const { id, method, createdAt, lastSeenAt } = signIns;
    return {
      recoveryCodesLeft: factor?.recoveryHashes.length ?? null,
      secondFactorRequired: await secondFactorRequired(db),
      signIns: await db
        .select({ id, method, createdAt, lastSeenAt })
        .from(signIns)
        .where(and(eq(signIns.userId, actor.id), not(signIns.awaitsCode), gt(signIns.expiresAt, new Date())))
        .orderBy(desc(createdAt)),
    };
  },
});

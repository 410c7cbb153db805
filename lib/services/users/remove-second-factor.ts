import { eq } from "drizzle-orm";
import { secondFactors } from "@/db/schema/users";
import { checkOwnPassword } from "@/lib/platform/auth/passwords";
import { defineWrite } from "@/lib/platform/service";
import { userRecord } from "./records";
import { ownPasswordSchema } from "./schemas";

/** Allowed even where the lab requires codes, since it is how a user moves to a new phone. */
export const removeSecondFactor = defineWrite({
  name: "remove-second-factor",
  input: ownPasswordSchema,
  permission: "lab.use",
  prepare: ({ actor, input }) => checkOwnPassword(actor, input.password),
  async run({ tx, actor, prepared: requirePassword }) {
    await requirePassword(tx, "password");
    const [removed] = await tx.delete(secondFactors).where(eq(secondFactors.userId, actor.id)).returning();
    return { result: null, audit: removed?.confirmed ? { record: userRecord(actor) } : null };
  },
});

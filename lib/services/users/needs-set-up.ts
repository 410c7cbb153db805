import { users } from "@/db/schema/users";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";

/** True until the first administrator exists. */
export const needsSetUp = defineRead({
  name: "needs-set-up",
  input: noInputSchema,
  permission: "anyone",
  run: async ({ db }) => (await db.$count(users)) === 0,
});

import { eq } from "drizzle-orm";
import { apiTokens } from "@/db/schema/tokens";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import { loadTokens } from "./records";

export const listOwnTokens = defineRead({
  name: "list-own-tokens",
  input: noInputSchema,
  permission: "lab.use",
  run: ({ db, actor }) => loadTokens(db, eq(apiTokens.userId, actor.id)),
});

export const listAllTokens = defineRead({
  name: "list-all-tokens",
  input: noInputSchema,
  permission: "lab.manage-users",
  run: ({ db }) => loadTokens(db),
});

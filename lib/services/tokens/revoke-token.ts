import { and, eq } from "drizzle-orm";
import { apiTokens } from "@/db/schema/tokens";
import { found } from "@/lib/platform/errors";
import { can } from "@/lib/platform/permissions";
import { defineWrite } from "@/lib/platform/service";
import { loadTokens } from "./records";
import { tokenSchema } from "./schemas";

/** One's own or, for an administrator, anyone's. */
export const revokeToken = defineWrite({
  name: "revoke-token",
  input: tokenSchema,
  permission: "lab.use",
  async run({ tx, actor, input: { tokenId } }) {
    const owned = can(actor, "lab.manage-users") ? undefined : eq(apiTokens.userId, actor.id);
    const { name, state } = found((await loadTokens(tx, and(eq(apiTokens.id, tokenId), owned)))[0], "The token");
    if (state === "revoked") return { result: null, audit: null };
    await tx.update(apiTokens).set({ revokedAt: new Date() }).where(eq(apiTokens.id, tokenId));
    const record = { type: "token", id: tokenId, name };
    return { result: null, audit: { record, before: { state }, after: { state: "revoked" } } };
  },
});

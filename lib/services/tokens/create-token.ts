import { and, eq } from "drizzle-orm";
import { intersection } from "es-toolkit";
import { apiTokens } from "@/db/schema/tokens";
import { DAY_MS } from "@/lib/formats/durations";
import { hashOfToken, newTokenSecret } from "@/lib/platform/auth/api-tokens";
import { checkOwnPassword } from "@/lib/platform/auth/passwords";
import { authorise, tokenInForce } from "@/lib/platform/authorise";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import { createTokenSchema } from "./schemas";

const MOST_TOKENS = 50;

export const createToken = defineWrite({
  name: "create-token",
  input: createTokenSchema,
  permission: "lab.use",
  shownOnce: true,
  prepare: ({ actor, input }) => checkOwnPassword(actor, input.password),
  async run({ tx, actor, prepared: requirePassword, input: { name, onlyCampaignId: campaignId, days, ...input } }) {
    await requirePassword(tx, "password");
    if (campaignId) await authorise(tx, actor, "campaign.read", { campaignId });
    if ((await tx.$count(apiTokens, and(eq(apiTokens.userId, actor.id), tokenInForce()))) >= MOST_TOKENS)
      throw new ServiceError("conflict", `You have ${MOST_TOKENS} tokens in force. Revoke one first.`);

    const secret = newTokenSecret();
    const scopes = intersection(TOKEN_SCOPE_NAMES, input.scopes);
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    const kept = { sha256: hashOfToken(secret), ending: secret.slice(-4) };
    const [token] = await tx
      .insert(apiTokens)
      .values({ ...kept, userId: actor.id, name, scopes, campaignId, expiresAt })
      .returning({ id: apiTokens.id });
    const after = { name, scopes, oneCampaign: campaignId !== null, expiresAt };
    return { result: { tokenId: token!.id, secret }, audit: { record: { type: "token", id: token!.id }, after } };
  },
});

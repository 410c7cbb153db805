import { z } from "zod";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import { labelSchema } from "@/lib/protocol/text";
import { idSchema } from "@/lib/services/schemas";
import { ownPasswordSchema } from "@/lib/services/users/schemas";

const DAYS_HINT = "Enter a whole number from 1 to 366";

/** A token outlives its sign-in and a change of password, so an unattended browser must not be enough to make one. */
export const createTokenSchema = ownPasswordSchema.extend({
  name: labelSchema.min(1, "Say what will use it").max(60),
  scopes: z.array(z.enum(TOKEN_SCOPE_NAMES)).min(1, "Tick at least one").max(TOKEN_SCOPE_NAMES.length),
  /** Not `campaignId`, which would put the token in that campaign's history and not the lab's. */
  onlyCampaignId: idSchema.nullable().default(null),
  days: z.int(DAYS_HINT).min(1, DAYS_HINT).max(366, DAYS_HINT),
});

export const tokenSchema = z.object({ tokenId: idSchema });

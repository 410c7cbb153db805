import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { justifications } from "@/db/schema/findings";
import { defineWrite } from "@/lib/platform/service";
import * as rules from "@/lib/protocol/rules/all";
import { proseSchema } from "@/lib/protocol/text";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { inCampaignSchema } from "@/lib/services/schemas";

/** Blank text takes a justification back. Its row stays, so that its version never starts again. */
export const justifyFinding = defineWrite({
  name: "justify-finding",
  input: inCampaignSchema.extend({
    code: z.enum(
      Object.values(rules).map(({ code }) => code),
      "There is no such finding",
    ),
    text: proseSchema,
    /** 0 where none has been written. */
    version: z.int().min(0),
  }),
  permission: "campaign.annotate",
  async current({ tx, input: { campaignId, code } }) {
    const [row] = await tx
      .select({ text: justifications.text, version: justifications.version })
      .from(justifications)
      .where(and(eq(justifications.campaignId, campaignId), eq(justifications.code, code)));
    return row ?? { text: "", version: 0 };
  },
  async run({ tx, actor, input: { campaignId, code, text } }, before) {
    if (text === before.text) return { result: { version: before.version }, audit: null };
    await refuseAnyName(tx, campaignId, text);
    const written = { text, by: actor.name, at: new Date(), version: before.version + 1 };
    await tx
      .insert(justifications)
      .values({ ...written, campaignId, code })
      .onConflictDoUpdate({ target: [justifications.campaignId, justifications.code], set: written });
    await inputsChanged(tx, campaignId, actor);
    return {
      result: { version: written.version },
      audit: {
        record: { type: "justification", id: code, name: code },
        before: { text: before.text },
        after: { text },
      },
    };
  },
});

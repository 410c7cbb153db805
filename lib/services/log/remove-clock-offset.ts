import { and, eq } from "drizzle-orm";
import { pick } from "es-toolkit";
import { clockOffsets } from "@/db/schema/placing";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { removeClockOffsetSchema } from "./schemas";

export const removeClockOffset = defineWrite({
  name: "remove-clock-offset",
  input: removeClockOffsetSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, offsetId: id, reason } }) {
    const [row] = await tx
      .delete(clockOffsets)
      .where(and(eq(clockOffsets.id, id), eq(clockOffsets.campaignId, campaignId)))
      .returning();
    const before = pick(found(row, "The offset"), ["device", "from", "aheadSeconds"]);
    await refuseAnyName(tx, campaignId, reason);
    await inputsChanged(tx, campaignId, actor);
    return { result: null, audit: { record: { type: "clock-offset", id }, before, reason } };
  },
});

import { eq } from "drizzle-orm";
import { clockOffsets } from "@/db/schema/placing";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { instantIn } from "./records";
import { setClockOffsetSchema } from "./schemas";

/** It replaces the unit's offset from the same time, if there is one. */
export const setClockOffset = defineWrite({
  name: "set-clock-offset",
  input: setClockOffsetSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, device, aheadSeconds, reason, ...input } }) {
    const from = input.from ? (await instantIn(tx, campaignId, "from", input.from)).toISOString() : null;
    await refuseAnyName(tx, campaignId, reason);
    const offsets = await tx.select().from(clockOffsets).where(eq(clockOffsets.campaignId, campaignId));
    const old = offsets.find(
      (each) => each.device === device && (each.from && new Date(each.from).toISOString()) === from,
    );
    const after = { device, from, aheadSeconds };
    const [row] = await tx
      .insert(clockOffsets)
      .values({ ...after, id: old?.id, campaignId, reason })
      .onConflictDoUpdate({ target: clockOffsets.id, set: { aheadSeconds, reason } })
      .returning({ id: clockOffsets.id });
    await inputsChanged(tx, campaignId, actor);
    const before = old && { ...after, aheadSeconds: old.aheadSeconds };
    return {
      result: { offsetId: row!.id },
      audit: { record: { type: "clock-offset", id: row!.id }, before, after, reason },
    };
  },
});

import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { deviceUnits } from "@/db/schema/plans";
import { defineWrite } from "@/lib/platform/service";
import { amendedUnit } from "@/lib/protocol/unit-amendment";
import { amendIfFrozen } from "@/lib/services/campaigns/amend";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { followSerial } from "@/lib/services/sessions/follow-changes";
import { loadUnit, recordOf, refuseLaterRetirement, refuseTakenSerial } from "./records";
import { updateDeviceUnitSchema } from "./schemas";

export const updateDeviceUnit = defineWrite({
  name: "update-device-unit",
  input: updateDeviceUnitSchema,
  permission: "campaign.edit-devices",
  current: ({ tx, input }) => loadUnit(tx, input),
  async run({ tx, actor, input }, stored) {
    const { campaignId, unitId, unit, reason } = input;
    const before = recordOf(stored);
    if (isDeepStrictEqual(unit, before)) return { result: { version: stored.version }, audit: null };
    await refuseLaterRetirement(tx, campaignId, unit);
    let also;
    if (unit.serial !== before.serial) {
      await refuseTakenSerial(tx, campaignId, unit.serial);
      also = await followSerial(tx, campaignId, before.serial, unit.serial);
    }
    await amendIfFrozen(tx, actor, input, amendedUnit(before, unit));
    await tx.update(deviceUnits).set(unit).where(eq(deviceUnits.id, unitId));
    await inputsChanged(tx, campaignId, actor);
    return {
      result: { version: stored.version + 1 },
      audit: { record: { type: "device-unit", id: unitId }, before, after: unit, reason, also },
    };
  },
});

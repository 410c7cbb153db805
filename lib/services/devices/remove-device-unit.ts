import { eq } from "drizzle-orm";
import { deviceUnits } from "@/db/schema/plans";
import { defineWrite } from "@/lib/platform/service";
import { amendedUnit } from "@/lib/protocol/unit-amendment";
import { amendIfFrozen } from "@/lib/services/campaigns/amend";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseIfUnitBooked } from "@/lib/services/sessions/follow-changes";
import { loadUnit, recordOf } from "./records";
import { removeDeviceUnitSchema } from "./schemas";

export const removeDeviceUnit = defineWrite({
  name: "remove-device-unit",
  input: removeDeviceUnitSchema,
  permission: "campaign.edit-devices",
  current: ({ tx, input }) => loadUnit(tx, input),
  async run({ tx, actor, input }, stored) {
    const { campaignId, unitId, reason } = input;
    const before = recordOf(stored);
    await refuseIfUnitBooked(tx, campaignId, before.serial);
    await amendIfFrozen(tx, actor, input, amendedUnit(before, null));
    await tx.delete(deviceUnits).where(eq(deviceUnits.id, unitId));
    await inputsChanged(tx, campaignId, actor);
    return { result: null, audit: { record: { type: "device-unit", id: unitId }, before, reason } };
  },
});

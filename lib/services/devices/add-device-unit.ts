import { randomUUID } from "node:crypto";
import { deviceUnits } from "@/db/schema/plans";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseLaterRetirement, refuseTakenSerial } from "./records";
import { addDeviceUnitSchema } from "./schemas";

export const addDeviceUnit = defineWrite({
  name: "add-device-unit",
  input: addDeviceUnitSchema,
  permission: "campaign.edit-devices",
  async run({ tx, actor, input: { campaignId, unit } }) {
    await refuseTakenSerial(tx, campaignId, unit.serial);
    await refuseLaterRetirement(tx, campaignId, unit);
    const unitId = randomUUID();
    await tx.insert(deviceUnits).values({ ...unit, id: unitId, campaignId });
    await inputsChanged(tx, campaignId, actor);
    return { result: { unitId }, audit: { record: { type: "device-unit", id: unitId }, after: unit } };
  },
});

import { deviceUnitSchema } from "@/lib/protocol/campaign";
import { optionalReasonSchema } from "@/lib/services/campaigns/schemas";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";

export const addDeviceUnitSchema = inCampaignSchema.extend({ unit: deviceUnitSchema });

export const removeDeviceUnitSchema = inCampaignSchema.extend({
  unitId: idSchema,
  version: versionSchema,
  reason: optionalReasonSchema,
});

export const updateDeviceUnitSchema = removeDeviceUnitSchema.extend({ unit: deviceUnitSchema });

import { z } from "zod";
import { CREW_STATUSES, crewMemberSchema } from "@/lib/protocol/crew-member";
import { isAnonymous } from "@/lib/protocol/person";
import { reasonSchema } from "@/lib/protocol/text";
import { overrideSchema, typedIdentitySchema } from "@/lib/services/people/schemas";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";

const MOST_AT_ONCE = 10_000;

const joiningSchema = z.enum(["active", "reserve"]).default("active");

/** Someone from the pool, or else a new person, or else nobody but a code. */
const who = {
  personId: idSchema.nullable().default(null),
  identity: typedIdentitySchema.prefault({}),
  despiteDuplicate: overrideSchema,
};

export const addCrewMemberSchema = inCampaignSchema.extend({
  ...who,
  member: crewMemberSchema.extend({ status: joiningSchema }),
  despiteQuotas: overrideSchema,
});

export const addFromPoolSchema = inCampaignSchema.extend({
  personIds: z.array(idSchema).min(1).max(MOST_AT_ONCE),
  status: joiningSchema,
  despiteDuplicate: overrideSchema,
  despiteQuotas: overrideSchema,
});

const oneMemberSchema = inCampaignSchema.extend({ memberId: idSchema, version: versionSchema });

const manyMembersSchema = inCampaignSchema.extend({
  members: z
    .array(z.object({ id: idSchema, version: versionSchema }))
    .min(1)
    .max(MOST_AT_ONCE),
});

export const updateCrewMemberSchema = oneMemberSchema.extend({ member: crewMemberSchema.omit({ status: true }) });

export const identifyCrewMemberSchema = oneMemberSchema
  .extend(who)
  .refine(({ personId, identity }) => personId || !isAnonymous(identity), {
    path: ["identity", "name"],
    message: "Enter a name",
  });

export const removeCrewMemberSchema = oneMemberSchema.extend({ reason: reasonSchema });

export const setCrewStatusSchema = manyMembersSchema.extend({
  status: z.enum(CREW_STATUSES),
  reason: reasonSchema,
  despiteQuotas: overrideSchema,
});

/** What is left blank stays as each person has it. */
export const recordPreparationSchema = manyMembersSchema.extend({
  preparation: crewMemberSchema.pick({
    familiar: true,
    briefed: true,
    trained: true,
    consentForm: true,
    consentDate: true,
    shareWithVendor: true,
  }),
});

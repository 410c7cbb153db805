import { and, eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { availabilities } from "@/db/schema/sessions";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { updateAvailabilitySchema } from "./schemas";

/** The history notes the change and not the hours, which tell of a person's life and could not be erased there. */
export const updateAvailability = defineWrite({
  name: "update-availability",
  input: updateAvailabilitySchema,
  permission: "campaign.book",
  async current({ tx, input: { campaignId, subject } }) {
    const [row] = await tx
      .select({ memberId: crewMembers.id, version: availabilities.version })
      .from(crewMembers)
      .leftJoin(availabilities, eq(availabilities.memberId, crewMembers.id))
      .where(and(eq(crewMembers.campaignId, campaignId), eq(crewMembers.subject, subject)));
    const { memberId, version } = found(row, "The crew member");
    return { memberId, version: version ?? 0 };
  },
  async run({ tx, input: { subject, availability } }, { memberId, ...before }) {
    const version = before.version + 1;
    await tx
      .insert(availabilities)
      .values({ memberId, availability })
      .onConflictDoUpdate({ target: availabilities.memberId, set: { availability, version } });
    return { result: { version }, audit: { record: { type: "availability", id: memberId }, after: { name: subject } } };
  },
});

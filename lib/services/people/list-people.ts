import { and, eq, isNotNull, sql } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { crewMembers } from "@/db/schema/crew";
import { groupInto } from "@/lib/formats/group-into";
import { visibleTo } from "@/lib/platform/authorise";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import { loadPool, type Person } from "./records";

export interface PersonView extends Person {
  /** Only those that the reader may know of. */
  campaigns: { id: string; name: string; subject: string }[];
}

export const listPeople = defineRead({
  name: "list-people",
  input: noInputSchema,
  permission: "lab.manage-people",
  async run({ db, actor }): Promise<PersonView[]> {
    const rows = await db
      .select({
        personId: crewMembers.personId,
        campaign: { id: campaigns.id, name: sql<string>`${campaigns.plan}->>'name'`, subject: crewMembers.subject },
      })
      .from(crewMembers)
      .innerJoin(campaigns, eq(campaigns.id, crewMembers.campaignId))
      .where(and(isNotNull(crewMembers.personId), visibleTo(actor)))
      .orderBy(campaigns.createdAt);
    const ofPerson = groupInto(rows, ({ personId }) => personId);
    return (await loadPool(db)).map((person) => ({
      ...person,
      campaigns: ofPerson.get(person.id)?.map(({ campaign }) => campaign) ?? [],
    }));
  },
});

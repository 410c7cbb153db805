import { and, eq, isNotNull, sql } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { crewMembers } from "@/db/schema/crew";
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
    // As one value for each campaign, because the embedded database is slow to hand over many rows.
    const rosters = await db
      .select({
        id: campaigns.id,
        name: sql<string>`${campaigns.plan}->>'name'`,
        codes: sql<Record<string, string>>`json_object_agg(${crewMembers.personId}, ${crewMembers.subject})`,
      })
      .from(crewMembers)
      .innerJoin(campaigns, eq(campaigns.id, crewMembers.campaignId))
      .where(and(isNotNull(crewMembers.personId), visibleTo(actor)))
      .groupBy(campaigns.id)
      .orderBy(campaigns.createdAt);
    return (await loadPool(db)).map((person) => ({
      ...person,
      campaigns: rosters.flatMap(({ id, name, codes }) => {
        const subject = codes[person.id];
        return subject === undefined ? [] : { id, name, subject };
      }),
    }));
  },
});

import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { visibleTo } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import type { Person } from "./records";

export interface PersonView extends Person {
  /** Only those that the reader may know of. */
  campaigns: { id: string; name: string; subject: string }[];
}

/** For more people than this, whole rosters are read. */
const MOST_NAMED = 100;

export async function withCampaigns(db: Database, actor: Actor, people: Person[]): Promise<PersonView[]> {
  const { personId, subject } = crewMembers;
  const wanted =
    people.length > MOST_NAMED
      ? isNotNull(personId)
      : inArray(
          personId,
          people.map(({ id }) => id),
        );
  // As one value for each campaign, because the embedded database is slow to hand over many rows.
  const rosters = await db
    .select({
      id: campaigns.id,
      name: sql<string>`${campaigns.plan}->>'name'`,
      codes: sql<Record<string, string>>`json_object_agg(${personId}, ${subject})`,
    })
    .from(crewMembers)
    .innerJoin(campaigns, eq(campaigns.id, crewMembers.campaignId))
    .where(and(wanted, visibleTo(actor)))
    .groupBy(campaigns.id)
    .orderBy(campaigns.createdAt);
  return people.map((person) => ({
    campaigns: rosters.flatMap(({ id, name, codes }) => {
      const code = codes[person.id];
      return code === undefined ? [] : { id, name, subject: code };
    }),
    ...person,
  }));
}

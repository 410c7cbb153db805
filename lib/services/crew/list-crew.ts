import { can } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { DuplicateFinder, type Likeness } from "@/lib/protocol/likely-duplicates";
import { loadPool, type Person } from "@/lib/services/people/records";
import { inCampaignSchema } from "@/lib/services/schemas";
import { codesInEvidence, freeCodes } from "./codes-in-evidence";
import { loadRoster, type RosterEntry } from "./records";

export interface CrewView extends Omit<RosterEntry, "personId"> {
  /** Null for someone known only by their code, and for a reader who may not know. */
  person: Pick<Person, "id" | "name" | "email" | "phone"> | null;
  erased: boolean;
  tested: boolean;
  /** The log or the scores name their code, so it stays on the roster. */
  inEvidence: boolean;
  /** Others on this roster who may be the same person. */
  resembles: { subject: string; likenesses: Likeness[] }[];
}

export const listCrew = defineRead({
  name: "list-crew",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, actor, input: { campaignId } }): Promise<{ crew: CrewView[]; nextCode: string }> {
    const roster = await loadRoster(db, campaignId);
    const evidence = await codesInEvidence(db, campaignId);
    const mayKnow = can(actor, "campaign.read-identities");
    const pool = new Map(mayKnow ? (await loadPool(db)).map((person) => [person.id, person]) : []);
    const known = new Map(
      roster.flatMap(({ id, personId, member: { subject } }) => {
        const person = personId && pool.get(personId);
        return person ? [[id, { ...person, subject }]] : [];
      }),
    );
    const finder = new DuplicateFinder([...known.values()]);

    const crew = roster.map(({ personId, ...entry }): CrewView => {
      const person = known.get(entry.id);
      return {
        ...entry,
        person: person ? { id: person.id, name: person.name, email: person.email, phone: person.phone } : null,
        erased: mayKnow && personId !== null && !person,
        tested: evidence.tested.has(entry.member.subject),
        inEvidence: evidence.named.has(entry.member.subject),
        resembles: (person ? finder.find(person) : []).map(({ person: { subject }, likenesses }) => ({
          subject,
          likenesses,
        })),
      };
    });
    return { crew, nextCode: freeCodes(roster, evidence, 1)[0]! };
  },
});

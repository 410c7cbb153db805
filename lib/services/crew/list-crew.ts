import { sortBy } from "es-toolkit";
import { can } from "@/lib/platform/permissions";
import { derived } from "@/lib/platform/remember";
import { defineRead } from "@/lib/platform/service";
import { DuplicateFinder, type Likeness } from "@/lib/protocol/likely-duplicates";
import type { Identity } from "@/lib/protocol/person";
import type { RosterEntry } from "@/lib/services/dossiers/read-dossiers";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadIdentities } from "@/lib/services/visits/records";
import { codesInEvidence, freeCodes } from "./codes-in-evidence";
import { loadRoster } from "./records";

export interface CrewView extends Omit<RosterEntry, "personId"> {
  /** Null for someone known only by their code, and for a reader who may not know. */
  person: (Identity & { id: string }) | null;
  erased: boolean;
  tested: boolean;
  /** The log or the scores name their code, so it stays on the roster. */
  inEvidence: boolean;
  /** Others on this roster who may be the same person. */
  resembles: { subject: string; likenesses: Likeness[] }[];
}

const resemblancesIn = derived((names: Map<string, Identity>): Map<string, CrewView["resembles"]> => {
  const known = sortBy([...names], [([subject]) => subject]).map(([subject, identity]) => ({ ...identity, subject }));
  const finder = new DuplicateFinder(known);
  return new Map(
    known.map((each) => [
      each.subject,
      finder.find(each).map(({ person: { subject }, likenesses }) => ({ subject, likenesses })),
    ]),
  );
});

export const listCrew = defineRead({
  name: "list-crew",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, actor, input: { campaignId } }): Promise<{ crew: CrewView[]; nextCode: string }> {
    const roster = await loadRoster(db, campaignId);
    const evidence = await codesInEvidence(db, campaignId);
    const mayKnow = can(actor, "campaign.read-identities");
    const names = await loadIdentities(db, actor, campaignId);
    const resemblances = resemblancesIn(names);
    const crew = roster.map(({ id, version, personId, statusReason, member }): CrewView => {
      const { subject } = member;
      const identity = names.get(subject);
      return {
        id,
        version,
        statusReason,
        member,
        person: identity && personId ? { id: personId, ...identity } : null,
        erased: mayKnow && personId !== null && !identity,
        tested: evidence.tested.has(subject),
        inEvidence: evidence.named.has(subject),
        resembles: resemblances.get(subject) ?? [],
      };
    });
    return { crew, nextCode: freeCodes(roster, evidence, 1)[0]! };
  },
});

import { defineRead } from "@/lib/platform/service";
import { type Distribution, distributionsOf } from "@/lib/protocol/composition";
import { planRecruiting, type Recruiting } from "@/lib/protocol/recruiting";
import { type Suggestion, suggestReserves } from "@/lib/protocol/reserves";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { inCampaignSchema } from "@/lib/services/schemas";
import { codesInEvidence } from "./codes-in-evidence";
import { isExpected } from "./expected-crew";
import { loadRoster } from "./records";

export interface Composition {
  /** For everyone expected: those tested, and those still to be. */
  recruiting: Recruiting & { distributions: Distribution[] };
  tested: { people: number; distributions: Distribution[] };
  reserves: number;
  suggestions: (Suggestion & { id: string; version: number })[];
}

/** From the roster as it is now, without waiting for an evaluation. */
export const getComposition = defineRead({
  name: "get-composition",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId } }): Promise<Composition> {
    const { plan } = await loadCampaign(db, campaignId);
    const roster = await loadRoster(db, campaignId);
    const codes = (await codesInEvidence(db, campaignId)).tested;
    const members = roster.map(({ member }) => member);
    const expected = members.filter((member) => isExpected(member, codes));
    const tested = expected.filter(({ subject }) => codes.has(subject));
    const reserves = members.filter(({ subject, status }) => status === "reserve" && !codes.has(subject));
    return {
      recruiting: { ...planRecruiting(expected, plan), distributions: distributionsOf(expected, plan) },
      tested: { people: tested.length, distributions: distributionsOf(tested, plan) },
      reserves: reserves.length,
      suggestions: suggestReserves(reserves, expected, plan).map((suggestion) => {
        const { id, version } = roster.find(({ member }) => member.subject === suggestion.subject)!;
        return { ...suggestion, id, version };
      }),
    };
  },
});

import type { Database } from "@/db/types";
import type { CrewMember } from "@/lib/protocol/crew-member";
import { warnOfAdding } from "@/lib/protocol/recruiting";
import { loadCampaign } from "@/lib/services/campaigns/records";
import type { RosterEntry } from "@/lib/services/dossiers/read-dossiers";
import { codesInEvidence } from "./codes-in-evidence";

/** Those who have been tested and those who will be. A drop-out stays in only once tested. */
export function isExpected({ subject, status }: CrewMember, tested: Set<string>): boolean {
  return status === "active" || (status !== "withdrawn" && tested.has(subject));
}

/** The warning, if these new or changed members would put the planned size out of reach by joining the crew. */
export async function warnOfJoining(
  db: Database,
  campaignId: string,
  roster: RosterEntry[],
  members: CrewMember[],
): Promise<string | null> {
  const { plan } = await loadCampaign(db, campaignId);
  const { tested } = await codesInEvidence(db, campaignId);
  const expected = roster.map(({ member }) => member).filter((member) => isExpected(member, tested));
  const codes = new Set(expected.map(({ subject }) => subject));
  const joining = members.filter((member) => isExpected(member, tested) && !codes.has(member.subject));
  return warnOfAdding(joining, expected, plan);
}

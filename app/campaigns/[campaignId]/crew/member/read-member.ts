import { notFound } from "next/navigation";
import { read } from "@/app/_components/services/read";
import type { Plan } from "@/lib/protocol/plan";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { type CrewView, listCrew } from "@/lib/services/crew/list-crew";
import type { CampaignPageProps } from "../../campaign-pages";

/** A code can be any text, even "..", so it is in the query and not in the path. */
export interface MemberPageProps extends CampaignPageProps {
  searchParams: Promise<{ code?: string }>;
}

export async function readMember({
  params,
  searchParams,
}: MemberPageProps): Promise<{ campaignId: string; plan: Plan; crew: CrewView[]; entry: CrewView }> {
  const [{ campaignId }, { code }] = [await params, await searchParams];
  const { plan } = await read(getCampaign, { campaignId });
  const { crew } = await read(listCrew, { campaignId });
  return { campaignId, plan, crew, entry: crew.find(({ member }) => member.subject === code) ?? notFound() };
}

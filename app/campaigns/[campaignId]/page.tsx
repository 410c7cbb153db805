import { redirect } from "next/navigation";
import { read } from "@/app/_components/services/read";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import type { CampaignPageProps } from "./campaign-pages";

export default async function CampaignPage({ params }: CampaignPageProps): Promise<never> {
  const { id } = await read(getCampaign, await params);
  redirect(`/campaigns/${id}/overview`);
}

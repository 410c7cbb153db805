import type { ReactNode } from "react";
import { POOL_TABLE } from "@/app/_components/people/pool-columns";
import { read } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { getComposition } from "@/lib/services/crew/get-composition";
import { listPeople } from "@/lib/services/people/list-people";
import type { CampaignPageProps } from "../../campaign-pages";
import { PoolPicker } from "../_components/pool-picker";

export default async function AddFromPoolPage({
  params,
  searchParams,
}: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { advice } = (await read(getComposition, { campaignId })).recruiting;
  const pool = await read(listPeople, {});
  const others = pool.filter(({ campaigns }) => !campaigns.some(({ id }) => id === campaignId));
  return (
    <PageFrame title="Add from the pool" description="Select people from those who are not on this roster yet.">
      {advice.length > 0 && <Alert title={advice.join(" ")} />}
      <Card flush>
        <PoolPicker campaignId={campaignId} pool={serveRows(POOL_TABLE, others, await searchParams)} />
      </Card>
    </PageFrame>
  );
}

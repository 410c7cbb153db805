import type { SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { HistoryView } from "@/app/_components/history/history-view";
import type { CampaignPageProps } from "../campaign-pages";

export default async function HistoryPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  return <HistoryView title="History" campaignId={(await params).campaignId} searchParams={await searchParams} />;
}

import type { SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { HistoryView } from "@/app/_components/history/history-view";

export default async function LabHistoryPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  return <HistoryView title="Lab audit trail" searchParams={await searchParams} />;
}

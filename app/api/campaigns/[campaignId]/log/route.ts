import { respond } from "@/app/api/respond";
import { loadLogAddress } from "@/app/campaigns/[campaignId]/log/_components/log-address";
import { exportTransactions } from "@/lib/services/log/export-transactions";

/** The query is the log page's own. */
export function GET(request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  const { q: search, sort, page, ...chosen } = loadLogAddress(request);
  return respond(async (actor) => exportTransactions(actor, { ...(await params), search, sort, chosen }));
}

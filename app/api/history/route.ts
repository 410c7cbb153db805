import { respond } from "@/app/api/respond";
import { exportHistory } from "@/lib/services/audit/export-history";

/** The query is a history page's own, with its `campaignId`. */
export function GET(request: Request): Promise<Response> {
  return respond((actor) => exportHistory(actor, Object.fromEntries(new URL(request.url).searchParams)));
}

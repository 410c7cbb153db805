import { respond } from "@/app/api/respond";
import { exportComparisons } from "@/lib/services/harness/export-comparisons";

/** The query may give `list`. */
export function GET(request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return respond(async (actor) => exportComparisons(actor, { ...query, ...(await params) }));
}

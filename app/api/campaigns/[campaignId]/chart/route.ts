import { respond } from "@/app/api/respond";
import { exportChart } from "@/lib/services/evaluations/export-chart";

type Input = Parameters<typeof exportChart>[1];

/** The query gives `chart` and `format`, and may give `targets`. */
export function GET(request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return respond(async (actor) => exportChart(actor, { ...query, ...(await params) } as Input));
}

import { respond } from "@/app/api/respond";
import { exportPdf } from "@/lib/services/reports/export-pdf";

export function GET(_request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  return respond(async (actor) => exportPdf(actor, await params));
}

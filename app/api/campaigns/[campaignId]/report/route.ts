import { respond } from "@/app/api/respond";
import { exportDraft } from "@/lib/services/reports/export-draft";

/** A draft. The query may give `format` and `submissionId`. */
export function GET(request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return respond(async (actor) => exportDraft(actor, { ...query, ...(await params) }));
}

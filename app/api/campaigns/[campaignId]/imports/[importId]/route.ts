import { respond } from "@/app/api/respond";
import { downloadOriginal } from "@/lib/services/imports/download-original";

export function GET(
  _request: Request,
  { params }: { params: Promise<{ campaignId: string; importId: string }> },
): Promise<Response> {
  return respond(async (actor) => downloadOriginal(actor, await params));
}

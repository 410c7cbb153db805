import { respond } from "@/app/api/respond";
import { exportFolder } from "@/lib/services/folders/export-folder";

export function GET(_request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  return respond(async (actor) => exportFolder(actor, await params));
}

import { respond } from "@/app/api/respond";
import { downloadVendorSet } from "@/lib/services/studies/download-vendor-set";

export function GET(_: Request, { params }: { params: Promise<{ studyId: string }> }): Promise<Response> {
  return respond(async (actor) => downloadVendorSet(actor, await params));
}

import { respond } from "@/app/api/respond";
import { downloadIssued } from "@/lib/services/reports/download-issued";
import type { IssuedFile } from "@/lib/services/reports/schemas";

type Params = Promise<{ campaignId: string; revision: string; file: string }>;

export function GET(_request: Request, { params }: { params: Params }): Promise<Response> {
  return respond(async (actor) => {
    const { campaignId, revision, file } = await params;
    return downloadIssued(actor, { campaignId, revision: Number(revision), file: file as IssuedFile });
  });
}

import { respond } from "@/app/api/respond";
import { getJob } from "@/lib/services/jobs/get-job";

export function GET(
  _request: Request,
  { params }: { params: Promise<{ campaignId: string; jobId: string }> },
): Promise<Response> {
  return respond(async (actor) => getJob(actor, await params));
}

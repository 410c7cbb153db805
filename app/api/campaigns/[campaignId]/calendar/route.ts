import { respond } from "@/app/api/respond";
import { exportEvaluatorCalendar } from "@/lib/services/visits/export-evaluator-calendar";
import { exportSubjectCalendar } from "@/lib/services/visits/export-subject-calendar";

/** `?evaluator=ID` or `?subject=CODE`. */
export function GET(request: Request, { params }: { params: Promise<{ campaignId: string }> }): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const evaluatorId = query.get("evaluator");
  return respond(async (actor) =>
    evaluatorId === null
      ? exportSubjectCalendar(actor, { ...(await params), subject: query.get("subject") ?? "" })
      : exportEvaluatorCalendar(actor, { ...(await params), evaluatorId }),
  );
}

import type { NextRequest } from "next/server";
import { respond } from "@/app/api/respond";
import type { StudyFormat } from "@/lib/report/study/render-study";
import { exportStudy } from "@/lib/services/studies/export-study";

export function GET(request: NextRequest, { params }: { params: Promise<{ studyId: string }> }): Promise<Response> {
  const format = request.nextUrl.searchParams.get("format") as StudyFormat;
  return respond(async (actor) => exportStudy(actor, { ...(await params), format }));
}

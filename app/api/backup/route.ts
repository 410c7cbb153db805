import { respond } from "@/app/api/respond";
import { downloadBackup } from "@/lib/services/backup/download-backup";

export function GET(request: Request): Promise<Response> {
  return respond((actor) => downloadBackup(actor, { ticket: new URL(request.url).searchParams.get("ticket") ?? "" }));
}

import contentDisposition from "content-disposition";
import { currentActor } from "@/lib/platform/auth/current-actor";
import { ERROR_STATUS, isServiceError } from "@/lib/platform/errors";
import { logError } from "@/lib/platform/log";
import type { Actor } from "@/lib/platform/permissions";

/** Answers with a service's result: a File as a download, anything else as JSON, a refusal as `{ error }`. */
export async function respond(call: (actor: Actor | null) => Promise<unknown>): Promise<Response> {
  const headers = { "Cache-Control": "no-store" };
  try {
    const result = await call(await currentActor());
    if (result instanceof Response) return result;
    if (!(result instanceof File)) return Response.json(result, { headers });
    const about = { "Content-Disposition": contentDisposition(result.name), "Content-Length": String(result.size) };
    return new Response(result, { headers: { ...headers, ...about } });
  } catch (error) {
    if (isServiceError(error)) {
      const { code, message, fields } = error;
      return Response.json({ error: { code, message, fields } }, { status: ERROR_STATUS[code], headers });
    }
    const { status, code, message } = logError(error, "request");
    return Response.json({ error: { code, message, fields: {} } }, { status, headers });
  }
}

import contentDisposition from "content-disposition";
import { currentActor } from "@/lib/platform/auth/current-actor";
import { ERROR_STATUS, isServiceError } from "@/lib/platform/errors";
import { logError } from "@/lib/platform/log";
import type { Actor } from "@/lib/platform/permissions";

/** Answers with a result: a File as a download, anything else as JSON, a refusal as `{ error }`. */
export async function answerWith(
  call: () => Promise<{ result: unknown; status?: number }>,
  headers = new Headers(),
): Promise<Response> {
  headers.set("Cache-Control", "no-store");
  try {
    const { result, status } = await call();
    if (result instanceof Response) return result;
    if (status === 204) return new Response(null, { status, headers });
    if (!(result instanceof File)) return Response.json(result, { status, headers });
    headers.set("Content-Disposition", contentDisposition(result.name));
    headers.set("Content-Length", String(result.size));
    headers.set("Content-Type", result.type);
    return new Response(result.stream(), { headers });
  } catch (error) {
    if (isServiceError(error)) {
      const { code, message, fields, job } = error as typeof error & { job?: unknown };
      return Response.json({ error: { code, message, fields, job } }, { status: ERROR_STATUS[code], headers });
    }
    const { status, code, message } = logError(error, "request");
    return Response.json({ error: { code, message, fields: {} } }, { status, headers });
  }
}

/** For the pages' own routes: calls a service as whoever is signed in. */
export function respond(call: (actor: Actor | null) => Promise<unknown>): Promise<Response> {
  return answerWith(async () => ({ result: await call(await currentActor()) }));
}

import type { IncomingMessage, ServerResponse } from "node:http";
import { log, newLogId, requestNotes, type RequestNotes } from "./log";

export const HEALTH_PATH = "/api/health";

/** Where Next.js notes the route that it chose. That is internal, so a test watches. */
const NEXT_NOTES = Symbol.for("NextInternalRequestMeta");
type Routed = IncomingMessage & { [NEXT_NOTES]?: { match?: { definition: { pathname: string } } } };

/** Runs `answer` under a new request id, and logs the request by its route's pattern, since an address can hold anything. */
export function withRequestLog(request: Routed, response: ServerResponse, answer: () => void): void {
  const began = performance.now();
  const notes: RequestNotes = { requestId: newLogId() };
  const routine = [HEALTH_PATH, "/_next/static/"].find((path) => request.url!.startsWith(path));
  response.setHeader("X-Request-Id", notes.requestId);

  // Next.js answers 500 for any page that fails.
  const writeHead = response.writeHead.bind(response) as (status: number, ...rest: unknown[]) => ServerResponse;
  response.writeHead = (status: number, ...rest: unknown[]) =>
    writeHead(status === 500 ? (notes.fault?.status ?? status) : status, ...rest);

  response.on("close", () => {
    const { requestId, userId, service } = notes;
    const route = routine ?? request[NEXT_NOTES]?.match?.definition.pathname ?? null;
    const status = response.headersSent ? response.statusCode : null;
    const ms = Math.round(performance.now() - began);
    const entry = { requestId, method: request.method, route, service, status, ms, userId };
    log[routine ? "debug" : "info"]({ ...entry, cutShort: !response.writableFinished || undefined }, "request");
  });
  requestNotes.run(notes, answer);
}

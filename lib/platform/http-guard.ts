import type { IncomingMessage, ServerResponse } from "node:http";
import { setSecurityHeaders } from "./security-headers";

/** Above the largest part of an upload. */
const MAX_BODY_BYTES = 16 * 2 ** 20;

function refusal({ method, headers }: IncomingMessage, publicUrl?: URL): [number, string] | undefined {
  if (method === "GET" || method === "HEAD") return undefined;
  const origin = publicUrl?.origin ?? `http://${headers.host}`;
  if (headers.origin !== origin) return [403, `Changes are accepted only from pages of ${origin}.`];
  if (headers["transfer-encoding"]) return [411, "A request must state its length."];
  if (Number(headers["content-length"]) > MAX_BODY_BYTES) return [413, "A request may hold at most 16 MiB."];
  return undefined;
}

/** Stands before every route, so that none can forget it. False if it has refused the request. */
export function guardRequest(
  request: IncomingMessage,
  response: ServerResponse,
  { publicUrl, dev }: { publicUrl?: URL; dev: boolean },
): boolean {
  setSecurityHeaders(request, response, { publicUrl, dev });

  const [status, message] = refusal(request, publicUrl) ?? [];
  if (!status) return true;
  response.writeHead(status, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ error: { code: status === 403 ? "forbidden" : "invalid", message, fields: {} } }));
  return false;
}

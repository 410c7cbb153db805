import type { IncomingMessage, ServerResponse } from "node:http";
import { attempt } from "es-toolkit";
import { foreignHost } from "./auth/check-host";
import { setSecurityHeaders } from "./security-headers";

/** Above the largest part of an upload. */
const MAX_BODY_BYTES = 16 * 2 ** 20;

/** Only an address that needs no tidying, since one with dots in it could lead elsewhere. */
function isForApi(address = ""): boolean {
  return address.startsWith("/api/v1/") && new URL(address, "http://host").pathname.startsWith("/api/v1/");
}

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
  { publicUrl, host, dev }: { publicUrl?: URL; host: string; dev: boolean },
): boolean {
  setSecurityHeaders(request, response, { publicUrl, dev });

  const wrongHost = !publicUrl && foreignHost(request, host);
  if (wrongHost) {
    response.writeHead(421, { "Content-Type": "text/plain" }).end(`${wrongHost}\n`);
    return false;
  }
  // Next.js answers a broken escape, as in a link that was cut short, with a server error.
  if (attempt(() => decodeURIComponent(request.url!.split("?")[0]!))[0]) {
    response.writeHead(400, { "Content-Type": "text/plain" }).end("This address is cut short or mistyped.\n");
    return false;
  }
  // The API knows only tokens, which no browser adds by itself, and it has its own limits.
  if (isForApi(request.url)) {
    delete request.headers.cookie;
    return true;
  }
  const [status, message] = refusal(request, publicUrl) ?? [];
  if (!status) return true;
  response.writeHead(status, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ error: { code: status === 403 ? "forbidden" : "invalid", message, fields: {} } }));
  return false;
}

import type { IncomingMessage, ServerResponse } from "node:http";

function securityHeaders(dev: boolean): Record<string, string> {
  const policy = [
    "default-src 'self'",
    // Next.js inlines its page data, uploads are hashed in WebAssembly, and hot reloading needs eval.
    `script-src 'self' 'unsafe-inline' ${dev ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
  };
}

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
  for (const [name, value] of Object.entries(securityHeaders(dev))) response.setHeader(name, value);
  if (publicUrl?.protocol === "https:") response.setHeader("Strict-Transport-Security", "max-age=31536000");

  const [status, message] = refusal(request, publicUrl) ?? [];
  if (!status) return true;
  response.writeHead(status, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ error: { code: status === 403 ? "forbidden" : "invalid", message, fields: {} } }));
  return false;
}

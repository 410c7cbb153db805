import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { ADDRESS_HEADER } from "./auth/return-path";

export const NONCE_HEADER = "x-upperbound-nonce";

function contentPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    // Next.js inlines its page data, uploads are hashed in WebAssembly, and hot reloading needs eval.
    `script-src 'self' 'nonce-${nonce}' ${dev ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`,
    // Charts and dialogs are placed by style attributes, which cannot carry a nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

const FIXED_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

export function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  { publicUrl, dev }: { publicUrl?: URL; dev: boolean },
): void {
  const nonce = randomBytes(18).toString("base64");
  const policy = contentPolicy(nonce, dev);
  // Next.js takes the nonce for its own scripts from the request.
  Object.assign(request.headers, {
    "content-security-policy": policy,
    [NONCE_HEADER]: nonce,
    [ADDRESS_HEADER]: request.url,
  });
  response.setHeader("Content-Security-Policy", policy);
  for (const [name, value] of Object.entries(FIXED_HEADERS)) response.setHeader(name, value);
  if (!request.url?.startsWith("/_next/static/")) response.setHeader("Cache-Control", "no-store");
  if (publicUrl?.protocol === "https:") response.setHeader("Strict-Transport-Security", "max-age=31536000");
}

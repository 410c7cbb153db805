import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/**
 * Without a public address the Host header says what the origin is, and any site can point its own name at this machine.
 * So only names that nobody else controls are answered. Returns the reason for refusing any other.
 */
export function foreignHost({ headers }: IncomingMessage, listenHost: string): string | undefined {
  // next-auth would build its addresses from these.
  delete headers["x-forwarded-host"];
  delete headers["x-forwarded-proto"];
  const name =
    /^(?:\[([^\]]+)\]|([^:]+))(?::\d+)?$/
      .exec(headers.host?.toLowerCase() ?? "")
      ?.slice(1)
      .join("") ?? "";
  if (isIP(name) || name === "localhost" || name === listenHost.toLowerCase()) return undefined;
  return "This server answers only at localhost or its IP address. To use another name, set UPPERBOUND_URL.";
}

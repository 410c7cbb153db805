import { once } from "node:events";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { checkHealth } from "./health";
import { guardRequest } from "./http-guard";
import { logError } from "./log";
import { HEALTH_PATH, withRequestLog } from "./request-log";

const SILENT_BODY_MS = 120_000;
const DRAIN_MS = 20_000;
/** Browsers open connections in advance, and Node would wait for a request on each. */
const DRAINING = "draining";

/** Answered here, so that it depends neither on the pages nor on a sign-in. */
async function answerHealth(response: ServerResponse): Promise<void> {
  const checks = await checkHealth();
  const ok = Object.values(checks).every((state) => state === "ok");
  response.writeHead(ok ? 200 : 503, { "Content-Type": "application/json" }).end(JSON.stringify({ ok, checks }));
}

export function createHttpServer(
  pages: () => Promise<RequestListener>,
  guard: Parameters<typeof guardRequest>[2],
): Server {
  // An upload may take hours, so only a silent one is cut off. An idle connection outlasts a proxy's usual minute.
  const limits = { requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 65_000 };
  const server = createServer(limits, (request, response) => {
    response.setTimeout(SILENT_BODY_MS, () => request.complete || response.destroy());
    response.on("close", () => server.listening || server.closeIdleConnections());
    async function answer(): Promise<void> {
      if (!guardRequest(request, response, guard)) return;
      if (request.url!.split("?")[0] === HEALTH_PATH) return answerHealth(response);
      return (await pages())(request, response);
    }
    withRequestLog(request, response, () =>
      answer().catch((error: unknown) => {
        logError(error, "request");
        response.destroy();
      }),
    );
  });
  server.on("connection", (socket) => {
    const closeIfUnused = (): unknown => socket.bytesRead === 0 && socket.destroy();
    server.once(DRAINING, closeIfUnused);
    socket.once("close", () => server.off(DRAINING, closeIfUnused));
  });
  return server.setMaxListeners(0);
}

/** Stops accepting, and gives the requests in flight a limited time. */
export async function drain(server: Server): Promise<void> {
  const limit = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  server.emit(DRAINING);
  await once(server.close(), "close");
  clearTimeout(limit);
}

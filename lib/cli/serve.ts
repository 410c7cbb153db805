import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { InputError } from "@/lib/formats/input-error";
import { packageRoot } from "@/lib/formats/package-root";
import { readConfig, type ServeOptions } from "@/lib/platform/config";
import { guardRequest } from "@/lib/platform/http-guard";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import { needsSetUp } from "@/lib/services/users/needs-set-up";
import { setUpToken } from "@/lib/services/users/set-up-administrator";

/** Returns the address at which a browser on this machine reaches the server. */
async function listen(server: Server, port: number, host: string): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "the port is in use. Choose another with --port" : error.message;
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${cause}.`);
  });
  const name = ["127.0.0.1", "0.0.0.0", "::"].includes(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

async function startPages(server: Server, dev: boolean, publicUrl?: URL): Promise<RequestListener> {
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXTAUTH_SECRET: platform().folder.secret,
    // Without a public address, next-auth answers under whichever name the browser used.
    ...(publicUrl ? { NEXTAUTH_URL: publicUrl.origin } : { AUTH_TRUST_HOST: "1" }),
  });
  // Loaded only now, because React picks its build by NODE_ENV.
  const { default: next } = await import("next");
  const { port } = server.address() as AddressInfo;
  const app = next({ dev, dir: packageRoot, webpack: true, httpServer: server, port });
  await app.prepare();
  return app.getRequestHandler();
}

export async function serve(options: ServeOptions, dev = false): Promise<void> {
  const { port, host, data, databaseUrl, publicUrl } = readConfig(options);
  // The folder holds vendors' secrets, so nothing written from here on is for other accounts to read.
  process.umask(0o077);
  const stopPlatform = await startPlatform({ data, databaseUrl, jobKinds: JOB_KINDS });

  const server = createServer();
  async function stop(): Promise<void> {
    server.close();
    await stopPlatform();
  }

  try {
    const local = await listen(server, port, host);
    const pages = startPages(server, dev, publicUrl);
    server.on("request", (request, response) => {
      if (!guardRequest(request, response, { publicUrl, dev })) return;
      pages.then((handle) => handle(request, response)).catch(() => response.destroy());
    });
    await pages;

    const address = publicUrl?.origin ?? local;
    console.log(`Upperbound is running at ${address}`);
    console.log(`Data folder: ${platform().folder.root}${databaseUrl ? " (records are in PostgreSQL)" : ""}`);
    if (await needsSetUp(null, {})) {
      console.log(`\nCreate the administrator with this one-time link:\n${address}/set-up?token=${setUpToken()}`);
    }
  } catch (error) {
    await stop();
    throw error;
  }

  // A terminal and npm can each pass on the same Ctrl-C, so a second signal must not cut the first one's work short.
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await stop();
  process.exit(0);
}

import events from "node:events";
import type { RequestListener, Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { once } from "es-toolkit";
import { InputError } from "@/lib/formats/input-error";
import { packageRoot } from "@/lib/formats/package-root";
import { oidcSettings } from "@/lib/platform/auth/oidc-settings";
import { readConfig, type ServeOptions } from "@/lib/platform/config";
import { createHttpServer, drain } from "@/lib/platform/http-server";
import { platform } from "@/lib/platform/platform";
import { answerBackupCommand } from "@/lib/services/backup/command-door";
import { needsSetUp } from "@/lib/services/users/needs-set-up";
import { setUpToken } from "@/lib/services/users/set-up-administrator";
import { keepLibrariesQuiet, runUntilStopped, say } from "./lifetime";

/** Returns the address at which a browser on this machine reaches the server. */
async function listen(server: Server, port: number, host: string): Promise<string> {
  await events.once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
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

export async function serve({ jobs = true, ...options }: ServeOptions, dev = false): Promise<void> {
  const config = readConfig(options);
  const { port, host, databaseUrl, publicUrl } = config;
  // A wrong setting is refused now, and not at the first sign-in.
  oidcSettings();
  if (!jobs && !databaseUrl)
    throw new InputError("--no-jobs needs PostgreSQL, at DATABASE_URL. No worker can share the embedded database.");

  await runUntilStopped(config, { command: "serve", takesJobs: jobs }, async () => {
    if (!dev) keepLibrariesQuiet();
    const pages = once(() => startPages(server, dev, publicUrl));
    const server: Server = createHttpServer(pages, { publicUrl, host, dev });
    const address = await listen(server, port, host).then((local) => publicUrl?.origin ?? local);
    await pages();
    const closeDoor = databaseUrl ? undefined : await answerBackupCommand(platform());

    const link = (await needsSetUp(null, {})) && `${address}/set-up?token=${setUpToken()}`;
    say(`Upperbound is running at ${address}`);
    say(`Data folder: ${platform().folder.root}${databaseUrl ? " (records are in PostgreSQL)" : ""}`);
    if (link) say(`\nCreate the administrator with this one-time link:\n${link}`);
    return () => drain(server).finally(closeDoor);
  });
}

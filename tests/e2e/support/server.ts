import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NODE_FLAGS } from "../../support/node-flags";

export const BIN = fileURLToPath(new URL("../../../dist/upperbound.js", import.meta.url));

/** Serves the production build on an empty data folder, and reads the one-time link that it prints. */
export async function startServer(port: number) {
  const data = await mkdtemp(join(tmpdir(), "upperbound-e2e-"));
  // These tests write, so they must never reach a database that the environment happens to name.
  const { DATABASE_URL, ...env } = process.env;
  const child = spawn(process.execPath, [...NODE_FLAGS, BIN, "serve", "--port", String(port), "--data", data], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const setupLink = await new Promise<string>((resolve, reject) => {
    let output = "";
    child.stdout.on("data", (chunk) => {
      output += chunk;
      const link = /(http\S+\/set-up\S+)\s/.exec(output)?.[1];
      if (link) resolve(link);
    });
    void exited.then(() => reject(new Error(`The server stopped before it printed a set-up link.\n${output}`)));
  });
  async function stop() {
    child.kill();
    await exited;
    await rm(data, { recursive: true });
  }
  return { url: new URL(setupLink).origin, setupLink, stop };
}

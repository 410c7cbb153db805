import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs Node in the checkout, and ends this script if it fails. */
export function node(args, { env, cwd = root } = {}) {
  const { status } = spawnSync(process.execPath, args, {
    cwd,
    // To stderr, because `npm pack` prints its own answer on stdout.
    stdio: ["ignore", 2, 2],
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs the npm that started this script, which needs no shell on any system. */
export function npm(args, options) {
  node([process.env.npm_execpath ?? fail("Run this through npm, as in `npm start`."), ...args], options);
}

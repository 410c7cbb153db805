import { execFile, spawnSync } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

const environment = (env) => ({ ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...env });

/** Runs Node in the checkout, and ends this script if it fails. */
export function node(args, { env, cwd = root } = {}) {
  const { status } = spawnSync(process.execPath, args, {
    cwd,
    // To stderr, because `npm pack` prints its own answer on stdout.
    stdio: ["ignore", 2, 2],
    env: environment(env),
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** The npm that started this script, which needs no shell on any system. */
const npmPath = () => process.env.npm_execpath ?? fail("Run this through npm, as in `npm start`.");

export function npm(args, options) {
  node([npmPath(), ...args], options);
}

/** Keeps the output, so that two at once do not mix their lines. */
export function npmQuietly(args, env, priority = 0) {
  const options = { cwd: root, env: environment(env), maxBuffer: Infinity };
  return new Promise((resolve) => {
    const { pid } = execFile(process.execPath, [npmPath(), ...args], options, (error, stdout, stderr) =>
      resolve({ passed: !error, output: stdout + stderr }),
    );
    if (priority > getPriority()) setPriority(pid, priority);
  });
}

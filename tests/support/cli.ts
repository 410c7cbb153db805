import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Runs the built command, as a user's script would. */
export function upperbound(...args: string[]) {
  const bin = join(import.meta.dirname, "../../dist/upperbound.js");
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", maxBuffer: 1e8 });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

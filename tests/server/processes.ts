import { execFileSync } from "node:child_process";
import { expect } from "vitest";

/** Those that have ended and wait to be reaped are left out. */
function living() {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state!.startsWith("Z"))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export function descendantsOf(ancestor: number, all = living()): number[] {
  return all.filter(({ parent }) => parent === ancestor).flatMap(({ pid }) => [pid, ...descendantsOf(pid, all)]);
}

export async function expectGone(pids: number[]) {
  await expect.poll(() => living().filter(({ pid }) => pids.includes(pid)), { interval: 200 }).toEqual([]);
}

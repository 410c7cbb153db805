import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Workplace {
  /** Only this user can open it. */
  folder: string;
  /** Takes charge of a detached process, and gives the function that kills it with all that it started. */
  oversee(pid: number): () => void;
}

/** Its input ends when this process or thread does, even by SIGKILL. The last line is what is then still running. */
const WATCHDOG = `
  const fs = require("node:fs");
  let told = "";
  process.stdin.on("data", (piece) => (told += piece)).on("close", () => {
    const running = Number(told.trim().split("\\n").at(-1));
    try { if (running) process.kill(running, "SIGKILL"); } catch {}
    fs.rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 3 });
  });`;

/** Jobs are cancelled by killing their process, so a second process sees that no matcher or template outlives it. */
export async function withWorkplace<Result>(use: (workplace: Workplace) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "upperbound-matcher-"));
  const watchdog = spawn(process.execPath, ["-e", WATCHDOG, folder], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: {} as NodeJS.ProcessEnv,
  });
  // The work can go on without it.
  for (const part of [watchdog, watchdog.stdin]) part.on("error", () => {});

  function oversee(pid: number): () => void {
    // Windows has no process groups.
    let target = process.platform === "win32" ? pid : -pid;
    watchdog.stdin.write(`${target}\n`);
    return () => {
      if (!target) return;
      try {
        process.kill(target, "SIGKILL");
      } catch {
        // It has ended by itself.
      }
      watchdog.stdin.write(`${(target = 0)}\n`);
    };
  }

  try {
    return await use({ folder, oversee });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    watchdog.kill("SIGKILL");
  }
}

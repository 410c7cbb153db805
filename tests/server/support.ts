import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { NODE_FLAGS } from "../support/node-flags";

/** The built command: the checkout's, or an installed copy's. */
const BIN = process.env.UPPERBOUND_BIN ?? fileURLToPath(new URL("../../dist/upperbound.js", import.meta.url));

export type LogEntry = Record<string, unknown>;

export function upperbound(args: string[], env = {}) {
  const child = spawn(process.execPath, [...NODE_FLAGS, BIN, ...args], {
    cwd: tmpdir(),
    env: { ...process.env, DATABASE_URL: "", UPPERBOUND_URL: "", UPPERBOUND_HOST: "", ...env },
  });
  const run = { child, output: "", exit: once(child, "close").then(([code]) => code as number | null) };
  child.stdout.on("data", (text) => (run.output += text));
  const log: LogEntry[] = [];
  const lines = createInterface(child.stderr).on("line", (line) => {
    run.output += `${line}\n`;
    if (line.startsWith("{")) log.push(JSON.parse(line));
  });

  /** Resolves as soon as the log has such an entry. */
  async function logged(expected: LogEntry) {
    const matches = (entry: LogEntry) => Object.entries(expected).every(([key, value]) => entry[key] === value);
    while (!log.some(matches)) await once(lines, "line");
    return log.find(matches)!;
  }
  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return run.exit;
  }
  return Object.assign(run, { log, logged, stop });
}

export async function serve(data: string, env = {}, ...flags: string[]) {
  const run = upperbound(["serve", "--port", "0", "--data", data, ...flags], env);
  const origin = await new Promise<string>((resolve, reject) => {
    run.child.stdout.on("data", () => {
      const address = /running at (\S+)\n/.exec(run.output)?.[1];
      if (address) resolve(address);
    });
    run.exit.then(() => reject(new Error(run.output)));
  });
  return Object.assign(run, { origin });
}

/** As much of a browser as the routes need: cookies and an Origin header. */
export function visitor(origin: string, cookies = new Map<string, string>()) {
  async function request(path: string, init: RequestInit = {}) {
    const cookie = [...cookies.values()].join("; ");
    const response = await fetch(origin + path, {
      redirect: "manual",
      ...init,
      headers: { origin, cookie, ...init.headers },
    });
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(";")))
      cookies.set(pair!.split("=")[0]!, pair!);
    return response;
  }

  async function auth(action: string, fields = {}) {
    const { csrfToken } = await (await request("/api/auth/csrf")).json();
    const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
    return request(`/api/auth/${action}`, { method: "POST", body });
  }

  async function call(service: string, input: object = {}, headers = {}) {
    const response = await request(`/api/services/${service}`, {
      method: "POST",
      body: JSON.stringify(input),
      headers,
    });
    return response.json();
  }

  return { cookies, request, auth, call };
}

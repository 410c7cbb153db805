import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

/** Runs the shell blocks of the API's page as one script, which stops at the first failure. */
export async function walkThrough(cwd: string, variables: { UPPERBOUND: string; TOKEN: string; CAMPAIGN: string }) {
  const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const script = [...page.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block).join("");
  const env = { PATH: process.env.PATH, ...variables };
  return (await promisify(execFile)("sh", ["-eu", "-c", script], { cwd, env })).stdout;
}

import { execFile } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { range } from "es-toolkit";
import { formatCount } from "@/lib/formats/numbers";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import { PLAN } from "../integration/support/samples";
import { serve, visitor } from "../server/support";
import { scoreFile, thresholdFor } from "./inputs";
import { median, printHeader, printRow } from "./timing";

const ACCOUNT = { name: "Ada", email: "ada@lab.test", password: "a long enough password" };
const PEOPLE = 245;

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function medianOf(rounds: number, work: () => Promise<unknown>) {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(work));
  return `${median(times).toFixed(0)} ms`;
}

async function measure(server: Awaited<ReturnType<typeof serve>>) {
  const browser = visitor(server.origin);
  while (!/token=\S+\n/.test(server.output)) await browser.call("needs-set-up");
  await browser.call("set-up-administrator", { ...ACCOUNT, token: /token=(\S+)/.exec(server.output)[1] });
  await browser.auth("callback/credentials", ACCOUNT);
  const { secret } = await browser.call("create-token", {
    name: "Benchmark",
    scopes: TOKEN_SCOPE_NAMES,
    days: 1,
    password: ACCOUNT.password,
  });
  const authorization = `Bearer ${secret}`;

  async function newCampaign(plan: object) {
    const { campaignId } = await browser.call("create-campaign", { plan: { ...PLAN, ...plan } });
    const base = `${server.origin}/api/v1/campaigns/${campaignId}`;
    async function ask(path: string, body?: string) {
      const response = await fetch(base + path, { method: body ? "POST" : "GET", body, headers: { authorization } });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    }
    return { base, ask };
  }

  const { ask } = await newCampaign({ offlineOnly: false });
  const crew = range(PEOPLE).map((person) => `P${person},30,female`);
  await ask("/imports?kind=crew&name=crew.csv&wait=60", ["subject,age,gender", ...crew].join("\n"));
  let sent = 0;
  function attempt(at: number) {
    const timestamp = new Date(Date.UTC(2027, 2, 1) + at * 20_000).toISOString();
    const [kind, transaction] = [at < PEOPLE ? "enrol" : "mated", String(at)];
    return { timestamp, subject: `P${at % PEOPLE}`, kind, transaction, outcome: "accept" };
  }
  const post = (count: number) =>
    ask("/attempts", JSON.stringify({ attempts: range(count).map(() => attempt(sent++)) }));
  const fresh = () => ask("/results?wait=300");

  printHeader("Attempts so far", "Post one", "Post one, and wait for fresh results", "Read fresh results");
  for (const size of [PEOPLE, 2500, 25_000]) {
    while (sent < size) await post(Math.min(10_000, size - sent));
    await fresh();
    const posting = await medianOf(21, () => post(1));
    await fresh();
    printRow(formatCount(size), posting, await medianOf(5, () => post(1).then(fresh)), await medianOf(21, fresh));
  }

  console.log();
  printHeader("Scores", "File", "From curl to fresh results", "The server's peak memory");
  for (const people of (process.env.UPPERBOUND_BENCH_PEOPLE ?? "245,776,2450").split(",").map(Number)) {
    const [file, campaign] = [scoreFile({ people }), await newCampaign({ threshold: Number(thresholdFor(0.0001)) })];
    const address = `${campaign.base}/imports?kind=scores&name=scores.csv&wait=300`;
    const curl = [
      "-sS",
      "--fail-with-body",
      "-H",
      `Authorization: ${authorization}`,
      "-X",
      "POST",
      "-T",
      file,
      address,
    ];
    const time = await timed(() => promisify(execFile)("curl", curl).then(() => campaign.ask("/results?wait=300")));
    const { rows } = (await campaign.ask("/results")).results;
    const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, "utf8"))[1]) / 1024;
    const megabytes = `${(statSync(file).size / 1e6).toFixed(0)} MB`;
    printRow(formatCount(rows.scores.read), megabytes, `${(time / 1000).toFixed(1)} s`, `${peak.toFixed(0)} MB`);
  }
}

/** Against a real server on the embedded database. Times are medians, and include the client's. */
export async function benchApi() {
  const data = await mkdtemp(join(tmpdir(), "upperbound-bench-"));
  const server = await serve(data);
  await measure(server).finally(() => server.stop().then(() => rm(data, { recursive: true })));
}

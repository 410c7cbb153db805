import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { formatCount } from "@/lib/formats/numbers";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import { createDatabase } from "../integration/support/postgres";
import { ada, PASSWORD } from "../integration/support/users";
import { serve } from "../server/support";
import { fillLab, MANAGERS } from "./busy-lab";
import { scoreFile } from "./inputs";
import { browse, pagesOf, signedIn, tap, type User } from "./lab-users";
import { median, percentile, printHeader, printRow } from "./timing";

const SECONDS = Number(process.env.UPPERBOUND_BENCH_SECONDS ?? 90);
const ms = (time: number) => `${time.toFixed(0)} ms`;

/** Runs `work` while a station is in use, and gives the times of its taps too. */
async function whileTapping<Result>(user: User, campaignId: string, work: () => Promise<Result>) {
  const stop = new AbortController();
  const [result, taps] = await Promise.all([work().finally(() => stop.abort()), tap(user, campaignId, stop.signal)]);
  return { result, taps };
}

/** Through the API, and again after a withdrawal until `seconds` have passed. Gives the median time to fresh results. */
async function keepImporting(user: User, origin: string, campaignId: string, file: string, seconds: number) {
  const token = { name: "Benchmark", scopes: TOKEN_SCOPE_NAMES, days: 1, password: PASSWORD };
  const authorization = `Authorization: Bearer ${(await user.must("create-token", token)).secret}`;
  const address = `${origin}/api/v1/campaigns/${campaignId}/imports?kind=scores&name=scores.csv&wait=300`;
  const times = [];
  for (const end = performance.now() + 1000 * seconds; ;) {
    const start = performance.now();
    const { stdout } = await promisify(execFile)("curl", ["-sSf", "-H", authorization, "-XPOST", "-T", file, address]);
    times.push(performance.now() - start);
    if (performance.now() > end) return median(times);
    const { importId } = JSON.parse(stdout).result;
    await user.must("withdraw-import", { campaignId, importId, version: 1, reason: "To be imported again" });
  }
}

async function measureLoad(origin: string, admin: User, ids: Record<string, string>) {
  const [{ id: sessionId }] = await admin.must("list-sessions", { campaignId: ids.campaignId, state: "booked" });
  const pages = pagesOf({ ...ids, sessionId });
  const managers = [];
  for (const { email } of MANAGERS) managers.push(await signedIn(origin, email));
  // Each page's code is loaded on its first request.
  for (const { path } of [...pages, ...pages]) await admin.open(path);
  const all = (pauseMs: number, seconds: number) =>
    Promise.all(managers.map((user, at) => browse({ user, admin, pages, pauseMs, seconds, seed: at + 1 }))).then(
      (each) => each.flat(),
    );
  const hurried = await all(0, SECONDS / 6);
  const { result: brisk } = await whileTapping(admin, ids.campaignId, () => all(1000, SECONDS / 3));
  const { result: paced, taps } = await whileTapping(admin, ids.campaignId, () => all(3000, SECONDS));
  return { pages, hurried, brisk, paced, taps };
}

async function measure(people: number) {
  const [data, database] = [await mkdtemp(join(tmpdir(), "upperbound-bench-")), await createDatabase()];
  const [ids, file] = [await fillLab(data, database?.url, people), scoreFile({ people })];
  const server = await serve(data, { DATABASE_URL: database?.url ?? "" });
  try {
    const admin = await signedIn(server.origin, ada.email);
    const importing = await whileTapping(admin, ids.campaignId, () =>
      keepImporting(admin, server.origin, ids.campaignId, file, SECONDS / 3),
    );
    const { pages, hurried, brisk, paced, taps } = await measureLoad(server.origin, admin, ids);
    const p95 = (visits: typeof paced) =>
      percentile(
        visits.map(({ time }) => time),
        0.95,
      );
    const byPage = pages.map(({ route }) => ({ route, time: p95(paced.filter((visit) => visit.route === route)) }));
    const over = byPage.filter(({ time }) => time >= 300);
    const spread = (times: number[]) => `${median(times).toFixed(0)} / ${ms(percentile(times, 0.95))}`;
    printRow(
      formatCount(people),
      `${(importing.result / 1000).toFixed(1)} s`,
      ...[importing.taps, taps, ...[paced, brisk, hurried].map((visits) => visits.map(({ time }) => time))].map(spread),
      (hurried.length / (SECONDS / 6)).toFixed(0),
      `${pages.length - over.length} of ${pages.length}`,
    );
    if (over.length > 0) console.error(over.map(({ route, time }) => `${route} ${ms(time)}`).join("; "));
  } finally {
    await server.stop();
    await database?.drop();
    await rm(data, { recursive: true });
  }
}

/** A real server under 20 users, on the embedded database or on UPPERBOUND_TEST_POSTGRES. It needs `npm run build`. */
export async function benchLab() {
  printHeader(
    ...["People", "Import", "Tap during it", "Tap among users", "Page, 3 s pauses", "1 s pauses", "No pauses"],
    ...["Pages a second", "Pages within 300 ms"],
  );
  for (const people of (process.env.UPPERBOUND_BENCH_PEOPLE ?? "25,246,2450").split(",")) await measure(Number(people));
}

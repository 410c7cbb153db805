// One installation's life, in order, through the built command and HTTP alone.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { uploadFile } from "@/app/api/upload-file";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";
import { createDatabase, testServer } from "@/tests/integration/support/postgres";
import { PLAN } from "@/tests/integration/support/samples";
import { ACCOUNT, crossComparison } from "./operator";
import { serve, upperbound, visitor } from "./support";
import { walkThrough } from "./walk-through";

const { file: SCORES, rates } = crossComparison(500);
const RATES = { ...rates, frr: { ...rates.frr, verdict: "not-supported" } };

let folder: string;
let database: Awaited<ReturnType<typeof createDatabase>>;
let server: Awaited<ReturnType<typeof serve>>;
let browser: ReturnType<typeof visitor>;
let campaignId: string;

async function start() {
  server = await serve(join(folder, "data"), { DATABASE_URL: database?.url });
  browser = visitor(server.origin, browser?.cookies);
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "upperbound-server-"));
  database = await createDatabase();
  await start();
});

afterAll(async () => {
  await server?.stop();
  await database?.drop();
  await rm(folder, { recursive: true });
});

test("analyse gives the verdict without a server", async () => {
  await writeFile(join(folder, "scores.csv"), SCORES);
  const run = upperbound(["analyse", join(folder, "scores.csv"), "--threshold", "50", "--claim-frr", "5%", "--json"]);
  expect(await run.exit).toBe(0);
  expect(JSON.parse(run.output)).toMatchObject(RATES);
});

test("the printed link creates the administrator, once", async () => {
  await expect.poll(() => server.output).toMatch(/token=\S+\n/);
  const link = new URL(/\S+token=\S+/.exec(server.output)![0]);
  const token = link.searchParams.get("token");
  const setUp = (input: object) => browser.call("set-up-administrator", { ...ACCOUNT, token, ...input });

  const page = await browser.request(link.pathname + link.search);
  expect(page.status).toBe(200);
  const assets = [...(await page.text()).matchAll(/(?:src|href)="(\/_next\/[^"]+)"/g)].map(([, path]) => path!);
  expect(assets).not.toEqual([]);
  for (const path of assets) expect((await browser.request(path)).status, path).toBe(200);

  expect(await setUp({ token: "mistyped" })).toMatchObject({ error: { code: "forbidden" } });
  expect(await setUp({})).toEqual({ userId: expect.any(String) });
  expect(await setUp({ email: "second@lab.test" })).toMatchObject({ error: { code: "conflict" } });
});

test("only the right password signs in", async () => {
  expect((await browser.auth("callback/credentials", { ...ACCOUNT, password: "wrong" })).status).toBe(401);
  expect(await browser.call("list-campaigns")).toMatchObject({ error: { code: "signed-out" } });
  await browser.auth("callback/credentials", ACCOUNT);
  expect(await browser.call("list-campaigns")).toEqual([]);
});

test("a write from another origin is refused, and responses carry the security headers", async () => {
  for (const origin of ["http://localhost", "null", ""]) {
    expect(await browser.call("create-campaign", { plan: PLAN }, { origin })).toMatchObject({
      error: { code: "forbidden" },
    });
  }
  expect(await browser.call("list-campaigns")).toEqual([]);
  const { headers } = await browser.request("/sign-in");
  expect(headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(headers.get("x-content-type-options")).toBe("nosniff");
});

test.skipIf(testServer)("a second start on the same folder is refused", async () => {
  const second = upperbound(["serve", "--port", "0", "--data", join(folder, "data")]);
  expect(await second.exit).toBe(2);
  expect(second.output).toContain("already running");
});

test("a file uploaded in parts gets its verdict, though the server is killed on the way", async () => {
  ({ campaignId } = await browser.call("create-campaign", { plan: PLAN }));
  const absolute = fetch;
  vi.stubGlobal("fetch", (url: string, init: RequestInit) =>
    (url.startsWith("/") ? browser.request : absolute)(url, init),
  );
  expect(SCORES.length).toBeGreaterThan(CHUNK_BYTES);
  const upload = await uploadFile(campaignId, new File([SCORES], "scores.csv"));
  vi.unstubAllGlobals();
  const { jobId } = await browser.call("import-file", { ...upload, kind: "scores" });

  await server.stop("SIGKILL");
  await start();

  const job = () => browser.call("get-job", { campaignId, jobId });
  await expect.poll(job, { timeout: 90_000, interval: 200 }).toMatchObject({ state: "done" });
  await expect
    .poll(() => browser.call("get-evaluation", { campaignId }))
    .toMatchObject({ stale: false, evaluation: RATES });
  expect(await browser.call("check-history", { campaignId })).toMatchObject({ broken: null, length: 3 });
  expect(server.output).not.toContain("token=");
});

test("the PDF holds the same counts", async () => {
  const response = await browser.request(`/api/campaigns/${campaignId}/report`);
  expect(response.headers.get("content-type")).toBe("application/pdf");
  const text = execFileSync("pdftotext", ["-", "-"], {
    input: Buffer.from(await response.arrayBuffer()),
    encoding: "utf8",
  });
  expect(text).toContain("249,500");
  expect(text).toContain(PLAN.name);
});

const newToken = async () =>
  (await browser.call("create-token", { name: "Rig", scopes: TOKEN_SCOPE_NAMES, days: 1, password: ACCOUNT.password }))
    .secret;

test("the API's walk-through runs as the manual has it, and gives the command line's results", async () => {
  const { campaignId: CAMPAIGN } = await browser.call("create-campaign", { plan: { ...PLAN, offlineOnly: false } });
  const variables = { UPPERBOUND: server.origin, TOKEN: await newToken(), CAMPAIGN };
  expect(await walkThrough(folder, variables)).toContain('"duplicate":false');

  const { stale, results } = JSON.parse(await readFile(join(folder, "results.json"), "utf8"));
  expect({ stale, ...results }).toMatchObject({ stale: false, far: { errors: 0 }, frr: { errors: 1, trials: 2 } });
  expect(execFileSync("pdftotext", [join(folder, "draft.pdf"), "-"], { encoding: "utf8" })).toMatch(/posted-.*\.csv/);
  const zip = await browser.request(`/api/campaigns/${CAMPAIGN}/folder`);
  await writeFile(join(folder, "campaign.zip"), Buffer.from(await zip.arrayBuffer()));
  const run = upperbound(["evaluate", join(folder, "campaign.zip"), "--json"]);
  await run.exit;
  expect(JSON.parse(run.output)).toEqual(results);
});

test("a token opens only the API, and a cookie does not", async () => {
  const authorization = `Bearer ${await newToken()}`;
  const stranger = visitor(server.origin);
  expect(await stranger.call("list-campaigns", {}, { authorization })).toMatchObject({ error: { code: "signed-out" } });
  expect((await stranger.request("/account", { headers: { authorization } })).status).toBe(307);
  expect((await browser.request("/api/v1/campaigns")).status).toBe(401);

  // These never send their bodies, and fetch would tidy their addresses.
  const statusOf = (path: string, headers = {}) =>
    new Promise((resolve, reject) => {
      const options = { path, method: "POST", headers: { "content-length": 2 ** 30, ...headers } };
      const sent = request(server.origin, options, ({ statusCode }) => (resolve(statusCode), sent.destroy()));
      sent.on("error", reject).flushHeaders();
    });
  const cookie = [...browser.cookies.values()].join("; ");
  for (const up of ["..", "%2e%2E"]) expect(await statusOf(`/api/v1/${up}/services/load-demo`, { cookie })).toBe(403);
  expect(await statusOf(`/api/v1/campaigns/${campaignId}/imports?kind=scores&name=a.csv`)).toBe(401);
  expect(await statusOf(`/api/v1/campaigns/${campaignId}/attempts`, { authorization })).toBe(413);
});

test("the API takes a file far larger than any other request", async () => {
  const body = new Uint8Array(40 * 2 ** 20).fill(97);
  const address = `${server.origin}/api/v1/campaigns/${campaignId}/imports?kind=scores&name=a&sha256=${"0".repeat(64)}`;
  const response = await fetch(address, {
    method: "POST",
    body,
    headers: { authorization: `Bearer ${await newToken()}` },
  });
  expect((await response.json()).error.fields.sha256).toContain(createHash("sha256").update(body).digest("hex"));
});

test("signing out ends the sign-in, and not just its cookie", async () => {
  const otherTab = visitor(server.origin, new Map(browser.cookies));
  await browser.auth("signout");
  expect((await otherTab.request(`/api/campaigns/${campaignId}/report`)).status).toBe(401);
});

test("the server stops cleanly when asked", async () => {
  expect(await server.stop()).toBe(0);
});

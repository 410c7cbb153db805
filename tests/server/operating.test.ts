// One server meets each kind of trouble in turn, and is never restarted.
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import postgres from "postgres";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createDatabase, testServer } from "@/tests/integration/support/postgres";
import { PLAN } from "@/tests/integration/support/samples";
import { ACCOUNT, crossComparison, type Server, setUp } from "./operator";
import { descendantsOf, expectGone } from "./processes";
import { relayTo } from "./relay";
import { NO_MOUNT, smallDisk } from "./small-disk";
import { serve } from "./support";

const SCORES = crossComparison(100, "MARKERCODE");
const HEALTHY = { status: 200, database: "ok", dataFolder: "ok", queue: "ok" };

const disk = smallDisk();
let database: Awaited<ReturnType<typeof createDatabase>>;
let relay: Awaited<ReturnType<typeof relayTo>> | undefined;
let server: Server;
let ada: Awaited<ReturnType<typeof setUp>>;
let campaignId: string;

beforeAll(async () => {
  database = await createDatabase();
  relay = database && (await relayTo(database.url));
  server = await serve(join(disk.folder, "data"), { DATABASE_URL: relay?.url, UPPERBOUND_LOG_LEVEL: "debug" });
  ada = await setUp(server);
  campaignId = await ada.newCampaign("Markerphone");
});

afterAll(async () => {
  await server?.stop("SIGKILL");
  relay?.stop();
  await database?.drop();
  disk.unmount();
});

const post = (service: string, input: object) =>
  ada.request(`/api/services/${service}`, { method: "POST", body: JSON.stringify(input) });

/** Starts an import, and lets its child process go on only once the trouble has begun. */
async function importDuring(trouble: () => unknown) {
  const campaignId = await ada.newCampaign();
  const upload = await ada.upload(campaignId, SCORES.file, { name: "markerfile.csv" });
  const children = descendantsOf(server.child.pid!);
  for (const pid of children) process.kill(pid, "SIGSTOP");
  const { jobId } = await ada.must("import-file", upload);
  await server.logged({ jobId, msg: "job started" });
  await trouble();
  for (const pid of children) process.kill(pid, "SIGCONT");
  return { campaignId, jobId };
}

async function expectImported(job: { campaignId: string; jobId: string }) {
  await ada.finished(job.campaignId, job);
  expect(await ada.evaluation(job.campaignId)).toMatchObject(SCORES.rates);
}

test("the health check needs no sign-in", async () => {
  expect(await ada.health()).toEqual(HEALTHY);
});

test("a request is logged by its route's pattern, its service and its user", async () => {
  const page = await ada.request(`/campaigns/${campaignId}/crew?search=markerquery`);
  await page.text();
  expect(await server.logged({ requestId: page.headers.get("x-request-id"), msg: "request" })).toMatchObject({
    method: "GET",
    route: "/campaigns/[campaignId]/crew",
    status: 200,
    userId: ada.userId,
    ms: expect.any(Number),
  });
  await ada.addUnit(campaignId, "Markerserial");
  await server.logged({ route: "/api/services/[name]", service: "add-device-unit", status: 200 });
  for (const path of ["/markerpath", "/campaigns/markerid", "/%zzmarker"]) await (await ada.request(path)).text();
  await ada.call("markerservice");
  await ada.auth("callback/credentials", { ...ACCOUNT, password: "markerwrong" });
});

test.skipIf(!testServer)("an unexpected error shows an id that finds it in the log", async () => {
  const sql = postgres(database!.url);
  // The database's own message will quote the campaign's name.
  await sql`alter table observations rename to kept`;
  await sql`create view observations as select * from kept where (select min(plan ->> 'name') from campaigns)::int > 0`;
  const { error } = await ada.call("list-annotations", { campaignId });
  const page = await ada.request(`/campaigns/${campaignId}/findings`);
  const html = await page.text();
  await sql`drop view observations`;
  await sql`alter table kept rename to observations`.finally(sql.end);

  const entry = await server.logged({ errorId: /under (\w+)\./.exec(error.message)![1] });
  expect(entry.error).toContainEqual(expect.objectContaining({ code: "22P02" }));
  expect(page.status).toBe(500);
  expect(html).toContain(
    (await server.logged({ requestId: page.headers.get("x-request-id"), level: "error" })).errorId,
  );
});

test.skipIf(!testServer)("while the database is away all say so, and afterwards the job ends well", async () => {
  const job = await importDuring(relay!.stop);
  await expect.poll(ada.health).toEqual({ ...HEALTHY, status: 503, database: "unreachable", queue: "unreachable" });
  const refused = await post("add-device-unit", { campaignId, unit: { serial: "Refused" } });
  expect(refused.status).toBe(503);
  expect((await refused.json()).error.message).toContain("database cannot be reached. Nothing was changed");
  expect((await ada.request(`/campaigns/${campaignId}`)).status).toBe(503);
  await server.logged({ jobId: job.jobId, fault: "unavailable" });

  await relay!.start();
  await expect.poll(ada.health).toEqual(HEALTHY);
  await expectImported(job);
  expect(await ada.serials(campaignId)).toEqual(["Markerserial"]);
});

test.skipIf(!testServer)("the health check answers while the database hangs", async () => {
  relay!.hang(true);
  await expect.poll(ada.health).toEqual({ ...HEALTHY, status: 503, database: "timeout", queue: "timeout" });
  relay!.hang(false);
  await expect.poll(ada.health).toEqual(HEALTHY);
});

test("a full disk is named, and with room again the job ends well", async ({ skip }) => {
  if (!disk.mounted) skip(NO_MOUNT);
  const { uploadId } = await ada.must("start-upload", { campaignId, name: "large.csv", size: 2 ** 21 });
  const part = () =>
    ada.request(`/api/uploads/${uploadId}?offset=0&campaignId=${campaignId}`, {
      method: "PUT",
      body: Buffer.alloc(2 ** 21),
    });
  const job = await importDuring(disk.fill);
  await server.logged({ jobId: job.jobId, fault: "disk-full" });
  const refused = await part();
  expect(refused.status).toBe(507);
  expect((await refused.json()).error.message).toContain("disk is full. Nothing was changed");
  await expect.poll(ada.health).toMatchObject({ status: 503, dataFolder: "full" });

  disk.makeRoom();
  await expect.poll(ada.health).toEqual(HEALTHY);
  expect((await part()).status).toBe(200);
  await expectImported(job);
  expect(await ada.serials(campaignId)).toEqual(["Markerserial"]);
});

test("a request in flight at shutdown is answered, and no child is left", async () => {
  const body = JSON.stringify({ plan: PLAN });
  const cookie = [...ada.cookies.values()].join("; ");
  const headers = { origin: server.origin, cookie, "content-length": body.length, expect: "100-continue" };
  const slow = request(`${server.origin}/api/services/create-campaign`, { method: "POST", headers });
  await once(slow, "continue");
  const children = descendantsOf(server.child.pid!);

  const exit = server.stop();
  await server.logged({ msg: "stopping" });
  await expect.poll(() => ada.health().catch(() => "refused")).toBe("refused");
  const [response] = await once(slow.end(body), "response");
  expect(response.resume().statusCode).toBe(200);
  expect(await exit).toBe(0);
  await expectGone(children);
});

test("nothing that was typed, named or secret has reached the log", () => {
  const [banner, log] = [/^(Upperbound is running|Data folder|Create the administrator|http\S+token=|$)/, server.log];
  expect(server.output.split("\n").filter((line) => !line.startsWith("{") && !banner.test(line))).toEqual([]);
  expect(log.length).toBeGreaterThan(20);
  expect(JSON.stringify(log)).not.toMatch(/marker|127\.0\.0\.1/i);
  for (const secret of [ada.token, ...ada.cookies.values()])
    expect(JSON.stringify(log)).not.toContain(secret.slice(-30));
});

import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { eq } from "drizzle-orm";
import { range } from "es-toolkit";
import { describe, expect, test, vi } from "vitest";
import { ENDPOINTS } from "@/app/api/v1/endpoints";
import { handle } from "@/app/api/v1/handle";
import { supersededFiles, uploads } from "@/db/schema/imports";
import { submissions } from "@/db/schema/reports";
import { apiTokens } from "@/db/schema/tokens";
import { idempotencyKeys, users } from "@/db/schema/users";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { hashPassword } from "@/lib/platform/auth/passwords";
import { storedPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import { sweep } from "@/lib/platform/sweep";
import * as services from "@/lib/services/registry";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";
import { answered, client, newToken } from "./support/api";
import { freshEvaluation, history, newCampaign, sha256, useLab } from "./support/lab";
import { crewedCampaign, importLog, LOG_ROWS, loggedCampaign, logFile } from "./support/logs";
import { plantIssuedReport } from "./support/planted-records";
import { AMBIGUOUS_SCORES, SCORES } from "./support/samples";
import { ada, cem, eve, mia, PASSWORD } from "./support/users";
import { deskCampaign } from "./support/visits";

useLab();

const rigFor = async (campaignId: string, user = mia, scopes?) =>
  client(await newToken(user, scopes), `/campaigns/${campaignId}`);

const refusal = (status: number, code: string, message = "") => ({
  status,
  body: { error: { code, message: expect.stringContaining(message), fields: expect.any(Object) } },
});

/** The rows of the sample log, as a rig would post them. */
const ATTEMPTS = LOG_ROWS.map((row) => {
  const [time, device, subject, kind, transaction, attempt, outcome, duration] = row.split(",");
  const timestamp = `${time.replace(" ", "T")}:00+01:00`;
  return { timestamp, device, subject, kind, transaction, attempt: +attempt, outcome, durationMs: +duration };
});

const logsOf = async (campaignId: string) =>
  (await services.listImports(mia, { campaignId })).imports.filter(({ kind }) => kind === "log");

describe("tokens", () => {
  test("the secret is kept nowhere, and its use is shown", async () => {
    const input = { name: "Booth 2", scopes: ["campaigns:read" as const], days: 1, password: PASSWORD };
    await expect(services.createToken(cem, { ...input, password: "a guess" })).rejects.toThrow("not your password");
    const token = await services.createToken(cem, input, { idempotencyKey: "once" });
    expect(token.secret).toMatch(/^ubt_[0-9a-f]{64}$/);
    const { db } = platform();
    const kept = [await db.select().from(apiTokens), await db.select().from(idempotencyKeys), await history("lab")];
    expect(JSON.stringify(kept)).not.toContain(token.secret.slice(4, 20));

    expect(await services.listOwnTokens(cem, {})).toMatchObject([{ name: "Booth 2", lastUsedAt: null }]);
    await client(token)("GET /campaigns");
    expect(await services.listOwnTokens(cem, {})).toMatchObject([{ state: "active", lastUsedAt: expect.any(Date) }]);
  });

  test("revoking, expiry, a new role, leaving the campaign and deactivation hold on the next request", async () => {
    const campaignId = await newCampaign();
    const [noor] = await platform()
      .db.insert(users)
      .values({ name: "Noor", email: "noor@lab.test", role: "evaluator", passwordHash: await hashPassword(PASSWORD) })
      .returning();
    const userId = noor.id;
    await services.addMember(mia, { campaignId, userId });
    const tokens = [await newToken(noor), await newToken(noor), await newToken(noor), await newToken(noor)];
    const upload = async (at: number) =>
      (await client(tokens[at])(`POST /campaigns/${campaignId}/uploads`, { name: "a.csv", size: 1 })).status;

    await expect(services.revokeToken(mia, tokens[0])).rejects.toThrow("The token was not found");
    await services.revokeToken(noor, tokens[0]);
    await services.revokeToken(ada, tokens[1]);
    await platform().db.update(apiTokens).set({ expiresAt: new Date() }).where(eq(apiTokens.id, tokens[2].tokenId));
    expect([await upload(0), await upload(1), await upload(2), await upload(3)]).toEqual([401, 401, 401, 201]);

    await services.updateUser(ada, { userId, version: 1, role: "certifier" });
    expect(await upload(3)).toBe(403);
    await services.removeMember(mia, { campaignId, userId });
    expect(await upload(3)).toBe(404);
    await services.setUserActive(ada, { userId, version: 2, active: false });
    expect(await upload(3)).toBe(401);
    await services.setUserActive(ada, { userId, version: 3, active: true });
    expect(await upload(3)).toBe(401);
  });

  test("names need their own scope, to read and to write", async () => {
    const campaignId = await crewedCampaign();
    const codesOnly = await rigFor(campaignId, mia, ["crew:read", "crew:write", "imports:write"]);
    expect(JSON.stringify((await codesOnly("GET /crew")).body)).not.toContain("Brambleton");
    const named = { member: { subject: "C" }, identity: { name: "Synthetic Brambleton" } };
    expect(await codesOnly("POST /crew", named)).toMatchObject(refusal(403, "forbidden", "crew:names"));
    expect((await codesOnly("POST /imports?kind=crew&name=crew.csv", "subject,age,gender\nC,1,male")).status).toBe(403);

    const { body } = await (await rigFor(campaignId, eve, ["crew:read", "crew:names"]))("GET /crew?subject=B");
    expect(body.items).toMatchObject([{ person: { name: "Synthetic Brambleton" } }]);
    expect((await (await rigFor(campaignId, cem))("GET /crew?subject=B")).body.items).toMatchObject([{ person: null }]);

    // Someone else's refusal may quote names.
    const { error } = (await (await rigFor(campaignId))("POST /imports?kind=crew&name=c.csv&wait=60", "a,b\nc,d")).body;
    expect((await codesOnly(`GET /jobs/${error.job.id}`)).status).toBe(404);
  });
});

describe("requests", () => {
  test("a refusal says why, in one shape", async () => {
    const campaignId = await newCampaign();
    const rig = await rigFor(campaignId);
    expect(await rig("GET /nothing")).toMatchObject(refusal(404, "not-found"));
    expect(await rig("GET /sessions/17")).toMatchObject(refusal(404, "not-found", "sessionId"));
    const wrongMethod = await rig("DELETE /crew");
    expect(wrongMethod).toMatchObject(refusal(405, "method-not-allowed"));
    expect(wrongMethod.headers.get("Allow")).toBe("GET, POST");
    for (const query of ["pagesize=5", "pageSize=1001", "page=one", "page=1&page=2", "subject=%00"])
      expect(await rig(`GET /crew?${query}`), query).toMatchObject(refusal(400, "invalid"));
    const nested = `{"attempts":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
    for (const body of ["{", "[]", nested, new Uint8Array([34, 255, 34]), { attempts: Array(10_001).fill(0) }])
      expect(await rig("POST /attempts", body)).toMatchObject(refusal(400, "invalid"));
    const untruthful = { "Content-Length": "1" };
    expect(await rig("POST /attempts", " ".repeat(2 ** 23 + 1), untruthful)).toMatchObject(refusal(413, "too-large"));
    expect(await rig("POST /imports?kind=scores&name=a.csv")).toMatchObject(refusal(411, "length-required"));
    expect(await rig("POST /imports?kind=folder&name=a.zip", "PK")).toMatchObject(refusal(400, "invalid", "kind"));
  });

  test("without a valid token, or its scope, the body is not read", async () => {
    const address = `http://lab.test/api/v1/campaigns/${await newCampaign()}/imports?kind=scores&name=a.csv`;
    const reader = (await newToken(mia, ["imports:read"])).secret;
    for (const [Authorization, status] of [
      ["", 401],
      [`Bearer ubt_${"0".repeat(64)}`, 401],
      [`Bearer ${reader}`, 403],
    ]) {
      const pull = vi.fn();
      const body = new ReadableStream({ pull }, { highWaterMark: 0 });
      const response = await handle(
        new Request(address, { method: "POST", body, duplex: "half", headers: { Authorization } }),
      );
      expect([response.status, pull.mock.calls.length]).toEqual([status, 0]);
    }
  });

  test("past its rate, a token is told how long to wait, and others are not held up", async () => {
    const token = await newToken(mia);
    const consume = vi.spyOn(RateLimiterMemory.prototype, "consume");
    await client(token)("GET /campaigns?pageSize=1");
    await consume.mock.contexts[0].consume(token.tokenId, 1198);
    consume.mockRestore();
    expect((await client(token)("GET /campaigns?pageSize=1")).status).toBe(200);
    const refused = await client(token)("GET /campaigns");
    expect(refused).toMatchObject(refusal(429, "too-many-attempts"));
    expect(refused.headers.get("Retry-After")).toMatch(/^[1-9]\d?$/);
    expect((await client(await newToken(mia))("GET /campaigns?pageSize=1")).status).toBe(200);
  });
});

test("a crew is kept, and its sessions are booked and run", async () => {
  const { campaignId, stationId } = await deskCampaign();
  const rig = await rigFor(campaignId);
  expect((await rig("GET ")).body).toMatchObject({ id: campaignId, plan: { threshold: 50 } });

  const add = (subject: string) =>
    rig("POST /crew", { member: { subject }, despiteQuotas: true }, { "Idempotency-Key": "1" });
  expect(await Promise.all([add("007"), add("007")])).toMatchObject(
    Array(2).fill({ status: 201, body: { subject: "007" } }),
  );
  expect(await add("008")).toMatchObject(refusal(409, "conflict", "idempotency key"));
  expect((await rig("GET /crew?pageSize=3")).body).toMatchObject({ items: { length: 3 }, total: 4, nextPage: 2 });
  expect((await rig("GET /crew?pageSize=3&page=2")).body).toMatchObject({ items: { length: 1 }, nextPage: null });

  const [{ id }] = (await rig("GET /crew?subject=007")).body.items;
  const change = { version: 1, member: { subject: "007", age: 31, consentForm: "1", consentDate: "2026-01-01" } };
  expect((await rig(`PUT /crew/${id}`, change)).body).toEqual({ version: 2 });
  expect((await rig(`PUT /crew/${id}`, change)).status).toBe(409);

  expect((await rig("GET /stations")).body.items).toMatchObject([{ id: stationId }]);
  const { slot } = (await rig("GET /next-slot?subject=A&kind=enrolment&date=2040-03-01")).body;
  const later = (await rig("POST /sessions", { subject: "A", kind: "enrolment", ...slot })).body;
  expect((await rig("POST /sessions", { subject: "A", kind: "enrolment", ...slot })).status).toBe(409);
  expect((await rig(`POST /sessions/${later.sessionId}/cancel`, { version: 1 })).status).toBe(204);

  const [{ sessionId }] = [(await rig("POST /sessions", { subject: "007", kind: "enrolment", ...slot })).body];
  await platform().db.execute(
    `update sessions set starts_at = now(), ends_at = now() + '1 minute' where id = '${sessionId}'`,
  );
  await rig(`POST /sessions/${sessionId}/attendance`, { version: 1, state: "checked-in" });
  const start = { build: "B1", recording: "device", referencesLoaded: true };
  expect((await rig(`POST /sessions/${sessionId}/start`, start)).body.error.fields).toHaveProperty("consentConfirmed");
  await rig(`POST /sessions/${sessionId}/start`, { ...start, consentConfirmed: true });
  expect((await rig("GET /sessions?state=under-way")).body.items).toMatchObject([{ id: sessionId, subject: "007" }]);

  // The session gives an attempt its subject.
  const { serial } = (await rig(`GET /sessions/${sessionId}`)).body;
  const bare = {
    attempts: [{ timestamp: new Date().toISOString(), device: serial, kind: "enrol", outcome: "accept" }],
  };
  expect([(await rig("POST /attempts", bare)).body.added, (await rig("POST /attempts", bare)).body.added]).toEqual([
    1, 0,
  ]);
  await rig(`POST /sessions/${sessionId}/finish`, { referencesWiped: true });
  expect((await rig("GET /transactions")).body.items).toMatchObject([{ subject: "007", kind: "enrol" }]);

  const leaving = { members: [{ id, version: 2 }], status: "dropped-out", reason: "Moved away" };
  expect((await rig("POST /crew/status", leaving)).status).toBe(204);
  const { entries } = await services.listAuditEntries(mia, { campaignId });
  expect(entries[0].who).toBe("Mia, with the API token Rig");
});

describe("posted attempts", () => {
  test("they count as the same rows of a file do, once, and make one import", async () => {
    const campaignId = await crewedCampaign();
    const rig = await rigFor(campaignId, eve);
    const post = (attempts: object[]) => rig("POST /attempts", { attempts });
    await post(ATTEMPTS.slice(0, 1));
    const together = await Promise.all([post(ATTEMPTS.slice(1, 5)), post(ATTEMPTS.slice(1, 5))]);
    expect(together.map(({ body }) => body.added).sort()).toEqual([0, 4]);
    expect((await post(ATTEMPTS)).body).toMatchObject({ added: 2, repeated: 5, unknownSubjects: [] });

    const { stale, results } = (await rig("GET /results?wait=60")).body;
    expect({ stale, ...results }).toMatchObject({ stale: false, frr: { errors: 1, trials: 3 } });
    const { findings, ...fromFile } = await freshEvaluation(await loggedCampaign());
    expect(results).toMatchObject(fromFile);
    const violations = findings.filter(({ level }) => level === "violation").map(({ code }) => ({ code }));
    expect((await rig("GET /findings?level=violation")).body.items).toMatchObject(violations);
    expect((await services.getCampaign(mia, { campaignId })).frozenAt).not.toBeNull();

    const [log, ...others] = await logsOf(campaignId);
    expect([log.rows, others]).toEqual([7, []]);
    const original = readFileSync(storedPath(log.sha256), "utf8");
    expect(sha256(original)).toBe(log.sha256);
    const { items, total } = (await rig("GET /transactions?subject=B&kind=mated&pageSize=1&page=2")).body;
    expect({ total, items }).toMatchObject({ total: 2, items: [{ outcome: "rejected", attempts: [{ line: 8 }] }] });
    expect(original.split("\n")[7]).toContain("2027-03-03T10:00:00.000Z,D2,B");
    expect((await rig("GET /transactions?page=2")).body.items).toEqual([]);

    // The shorter forms go after a day, whatever report waits to be issued, and the log itself stays.
    await plantIssuedReport(campaignId);
    await platform().db.update(submissions).set({ state: "approved" }).where(eq(submissions.campaignId, campaignId));
    const shorter = await platform()
      .db.update(supersededFiles)
      .set({ createdAt: new Date(0) })
      .returning();
    await platform()
      .db.insert(supersededFiles)
      .values({ sha256: log.sha256, createdAt: new Date(0) });
    await sweep();
    expect(shorter.map((file) => existsSync(storedPath(file.sha256)))).toEqual(Array(4).fill(false));
    expect(existsSync(storedPath(log.sha256))).toBe(true);
  });

  test("those that a file or another rig holds count once, and outlast its withdrawal", async () => {
    const campaignId = await loggedCampaign();
    for (const rig of [await rigFor(campaignId), await rigFor(campaignId)]) {
      const [{ id }] = await logsOf(campaignId);
      expect((await rig("POST /attempts", { attempts: ATTEMPTS })).body).toMatchObject({ added: 0, repeated: 7 });
      expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 1, trials: 3 });
      await services.withdrawImport(mia, { campaignId, importId: id, version: 1, reason: "The wrong export" });
    }
    expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 1, trials: 3 });
  });

  test("no check of a file is passed by, and a refused batch leaves nothing", async () => {
    const campaignId = await crewedCampaign();
    await importLog(campaignId);
    const rig = await rigFor(campaignId);
    const fresh = { ...ATTEMPTS[3], transaction: "9" };
    const faults = [
      [{ ...ATTEMPTS[6], outcome: "accept" }, "attempts.1", "has another outcome on line 8 of log.csv"],
      [{ ...fresh, outcome: "reject" }, "attempts.1", "has another outcome on attempts.0"],
      [{ ...fresh, transaction: "8", durationMs: -1 }, "attempts.1.durationMs", "0 or more"],
      [{ ...fresh, transaction: "8", referenceSubject: "B" }, "attempts.1", "own reference"],
      [{ ...fresh, timestamp: "2027-03-02 10:00" }, "attempts.1.timestamp", "datetime"],
      [{ ...fresh, transaction: "8", sampleId: "Synthetic Brambleton" }, "attempts", "crew member's name"],
      [{ ...fresh, subject: "b" }, "options.codes", '"loose"'],
      [{ ...ATTEMPTS[6], attempt: 2, timestamp: "2027-03-09T10:00:00Z" }, "options.transactionIds", "ten minutes"],
    ] as const;
    for (const [attempt, field, cause] of faults) {
      const { error } = (await rig("POST /attempts", { attempts: [fresh, attempt] })).body;
      expect(error.fields).toEqual({ [field]: expect.stringContaining(cause) });
    }
    expect(await logsOf(campaignId)).toHaveLength(1);
    const answer = await rig("POST /attempts", { attempts: [{ ...fresh, subject: "b" }], options: { codes: "exact" } });
    expect(answer.body).toMatchObject({ added: 1, unknownSubjects: ["b"] });
  });

  test("a log that is full, withdrawn or in a submitted report is not added to", async () => {
    const campaignId = await crewedCampaign();
    const rig = await rigFor(campaignId);
    let next = 0;
    const post = async (count = 1) => {
      const attempts = range(count).map(() => ({ ...ATTEMPTS[3], transaction: String(++next) }));
      return (await rig("POST /attempts", { attempts })).body.importId;
    };
    await post(500);
    const importId = await post();
    expect((await rig(`POST /imports/${importId}/withdraw`, { version: 1, reason: "A dry run" })).status).toBe(204);
    await post(2);
    await post();
    await plantIssuedReport(campaignId);
    await post(4);
    expect((await logsOf(campaignId)).map(({ rows }) => rows)).toEqual([4, 3, 1, 500]);
  });
});

describe("files", () => {
  const IMPORT = "POST /imports?kind=scores&name=scores.csv&wait=60";
  const uploadsOf = (campaignId: string) => platform().db.$count(uploads, eq(uploads.campaignId, campaignId));

  test("a file goes in once, however it is sent again", async () => {
    const campaignId = await newCampaign();
    const rig = await rigFor(campaignId, eve);
    const key = { "Idempotency-Key": "scores" };
    const [first, second] = await Promise.all([rig(IMPORT, SCORES, key), rig(IMPORT, SCORES, key)]);
    expect(first).toMatchObject({ status: 200, body: { state: "done", result: { duplicate: false } } });
    expect(second.body).toEqual(first.body);
    expect(await rig(IMPORT, AMBIGUOUS_SCORES, key)).toMatchObject(refusal(409, "conflict"));
    const { importId } = first.body.result;
    expect((await rig(`${IMPORT}&sha256=${sha256(SCORES)}`, SCORES)).body.result).toEqual({
      importId,
      duplicate: true,
    });
    expect(await rig(`${IMPORT}&sha256=${"0".repeat(64)}`, SCORES)).toMatchObject(
      refusal(400, "invalid", sha256(SCORES)),
    );
    expect((await rig("GET /imports")).body.items).toMatchObject([{ id: importId, rows: 9, importedBy: "Eve" }]);
    await expect.poll(() => uploadsOf(campaignId)).toBe(0);
    expect((await history(campaignId))[0]).toMatchObject({ action: "import-file", actor: { token: { name: "Rig" } } });

    expect((await rig("GET /results?wait=60")).body.results.far).toMatchObject({ errors: 1, trials: 6 });
    expect((await rig("GET /report")).body).toEqual({ state: "draft", changedSinceIssue: false, revisions: [] });
    expect((await rig("GET /report/draft?format=json")).headers.get("Content-Disposition")).toContain("Synthetic");
    await plantIssuedReport(campaignId);
    expect((await rig("GET /report")).body).toMatchObject({ state: "issued", revisions: [{ revision: 1 }] });
    expect(await (await rig("GET /report/revisions/1/bundle")).response.text()).toBe("planted");

    // Results that a change has outdated say so.
    await platform().db.execute(
      `update evaluations set inputs_revision = inputs_revision + 1 where campaign_id = '${campaignId}'`,
    );
    expect((await rig("GET /results")).body).toMatchObject({ stale: true, results: { far: { errors: 1 } } });
  });

  test("a question is answered afterwards, or beforehand by an option", async () => {
    const rig = await rigFor(await newCampaign());
    const asked = await rig(IMPORT, AMBIGUOUS_SCORES);
    expect(asked).toMatchObject(refusal(422, "file-refused"));
    const { id, failure } = asked.body.error.job;
    expect(failure.question.option).toBe("failureScore");
    expect((await rig(`POST /jobs/${id}/answer?wait=60`, { answer: "none" })).body.state).toBe("done");

    const other = await rigFor(await newCampaign());
    const mapping = encodeURIComponent(JSON.stringify({ columns: { points: "score" } }));
    const started = await other(
      `POST /imports?kind=scores&name=1&failureScore=none&mapping=${mapping}`,
      AMBIGUOUS_SCORES.replace("score", "points"),
    );
    expect(started.status).toBe(202);
    expect((await other(`GET /jobs/${started.body.id}?wait=60`)).body).toMatchObject({ state: "done", failure: null });
    expect(await other(IMPORT, SCORES.replace("90", "high"))).toMatchObject(refusal(422, "file-refused", "line 2"));
  });

  test("an upload in parts goes on where it stopped", async () => {
    const campaignId = await crewedCampaign();
    const rig = await rigFor(campaignId);
    const file = Buffer.from(logFile());
    const about = { name: "log.csv", size: file.length, lastModified: 1 };
    const { uploadId } = (await rig("POST /uploads", about)).body;
    await rig(`PUT /uploads/${uploadId}?offset=0`, file.subarray(0, 100));
    expect((await rig("POST /uploads", about)).body).toEqual({ uploadId, received: 100 });
    expect(await rig(`PUT /uploads/${uploadId}?offset=101`, "x")).toMatchObject(refusal(409, "conflict", "100"));
    expect((await rig(`PUT /uploads/${uploadId}?offset=50`, file.subarray(50))).body).toEqual({
      received: file.length,
    });
    const finish = () =>
      rig(
        `POST /uploads/${uploadId}/import?wait=60`,
        { kind: "log", sha256: sha256(file) },
        { "Idempotency-Key": "k" },
      );
    expect((await finish()).body).toEqual((await finish()).body);
    expect(await logsOf(campaignId)).toMatchObject([{ rows: 7 }]);

    const large = Buffer.alloc(2 * CHUNK_BYTES + 5, randomUUID());
    const other = (await rig("POST /uploads", { name: "large", size: large.length })).body.uploadId;
    await rig(`PUT /uploads/${other}?offset=0`, large);
    const { temporary } = platform().folder;
    expect(sha256(readFileSync(`${temporary}/${other}`))).toBe(sha256(large));
    await rig(`DELETE /uploads/${other}`);
    expect(readdirSync(temporary)).not.toContain(other);
  });
});

test("the OpenAPI document is valid, and every endpoint has been held against it", async () => {
  expect(ENDPOINTS.map(({ name }) => name).filter((name) => !answered.has(name))).toEqual([]);
  const { body } = await client({})("GET /openapi.json");
  expect(await new Validator().validate(body)).toEqual({ valid: true });
  const posted = body.paths["/campaigns/{campaignId}/attempts"].post.requestBody.content["application/json"].schema;
  expect(posted.properties.attempts.items.required).toEqual(["timestamp", "outcome"]);
});

// Rounds of kill -9. In each, device units are added without pause while a file is imported or a report is signed.
import { randomUUID } from "node:crypto";
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { randomLcg } from "d3-random";
import { countBy } from "es-toolkit";
import { expect, inject, onTestFinished, test } from "vitest";
import { createDatabase, testServer } from "@/tests/integration/support/postgres";
import { ACCOUNT, crossComparison, operator, type Operator, type Server, setUp } from "./operator";
import { type LogEntry, serve, upperbound } from "./support";

const FULL = process.env.npm_lifecycle_event === "test:crash";
const ROUNDS = Number(process.env.UPPERBOUND_CRASH_ROUNDS ?? (FULL ? 50 : 2));
const SEED = Number(process.env.UPPERBOUND_CRASH_SEED ?? 1);
const DATABASES = FULL ? ["embedded", "PostgreSQL"] : [testServer ? "PostgreSQL" : "embedded"];

/** A commit is a small part of a job, so it is aimed at apart. The kill comes at a random time after the log's entry. */
const AIMS = [
  { kind: "import", after: "job committing" },
  { kind: "issue-report", after: "job started" },
  { kind: "import", after: "job started" },
  { kind: "issue-report", after: "job committing" },
  { kind: undefined, after: undefined },
];
const COMMIT_MS = 15;
const SCORES = crossComparison(40);

/** Where a job was when its server's log broke off. */
function phaseOf(log: LogEntry[], jobId: string) {
  const last = log.findLast((entry) => entry.jobId === jobId);
  return { "job started": "working", "job committing": "committing", "job ended": "ended" }[String(last?.msg)];
}

async function approve(ada: Operator, campaignId: string) {
  const { narrative, version } = await ada.must("get-narrative", { campaignId });
  await ada.must("update-narrative", { campaignId, version, narrative: { ...narrative, customer: "Synthetic" } });
  for (const { code, level } of (await ada.evaluation(campaignId)).findings)
    if (level === "deviation") await ada.must("justify-finding", { campaignId, code, text: "Accepted", version: 0 });
  await ada.evaluation(campaignId);
  const submitted = await ada.must("submit-report", { campaignId });
  return ada.must("approve-report", { campaignId, ...submitted, password: ACCOUNT.password });
}

test.for(DATABASES)(
  `${ROUNDS} kills lose nothing on the %s database`,
  { timeout: (ROUNDS + 2) * 120_000 },
  async (name, { skip }) => {
    if (name === "PostgreSQL" && !testServer) skip("UPPERBOUND_TEST_POSTGRES is not set");
    const folder = await mkdtemp(join(inject("scratch"), "crash-"));
    const database = name === "PostgreSQL" ? await createDatabase() : undefined;
    const start = () => serve(join(folder, "data"), { DATABASE_URL: database?.url, UPPERBOUND_LOG_LEVEL: "debug" });
    let server: Server = await start();
    onTestFinished(() => server.stop().then(database?.drop));
    let ada: Operator = await setUp(server);
    const { version } = await ada.must("get-lab-settings");
    await ada.must("update-lab", { version, lab: { name: "Synthetic Lab" }, reportPrefix: "SL" });
    await ada.must("set-self-approval", { allowSelfApproval: true, reason: "A lab of one" });

    const inventory = await ada.newCampaign();
    const entriesBefore = (await ada.must("check-history", { campaignId: inventory })).length;
    const acknowledged: string[] = [];
    async function write(serial: string) {
      await ada.addUnit(inventory, serial);
      acknowledged.push(serial);
    }
    /** Returns the serial that got no answer. */
    async function writeUntilKilled() {
      for (;;) {
        const serial = randomUUID();
        const failure = await write(serial).catch((error) => error);
        if (failure?.refused) throw failure;
        if (failure) return serial;
        await delay(20);
      }
    }

    const random = randomLcg(SEED);
    const longest: Record<string, number> = { import: 100, "issue-report": 500 };
    const landed: string[] = [];
    const issued: string[] = [];

    for (let round = 0; round < ROUNDS; round++) {
      const { kind, after } = AIMS[round % AIMS.length]!;
      const campaignId = await ada.newCampaign();
      const upload = await ada.upload(campaignId, SCORES.file);
      if (kind !== "import") await ada.finished(campaignId, await ada.must("import-file", upload));
      const signing = kind === "issue-report" && (await approve(ada, campaignId));
      const writing = writeUntilKilled();
      const job = signing || (kind && (await ada.must("import-file", upload)));

      if (job) await server.logged({ jobId: job.jobId, msg: after });
      await delay(random() * (after === "job committing" ? COMMIT_MS : (longest[kind!] ?? 500)));
      await server.stop("SIGKILL");
      const unanswered = await writing;
      landed.push(job ? `${kind}: ${phaseOf(server.log, job.jobId)}` : "writes alone");

      server = await start();
      ada = operator(server.origin, ada.cookies);
      expect(await ada.serials(inventory), `round ${round}`).toEqual(expect.arrayContaining(acknowledged));
      // Its sender tries again, and it is there once whether or not the first try was committed.
      await write(unanswered);
      expect(await ada.serials(inventory)).toEqual([...acknowledged].sort());
      const inventoryChain = { broken: null, length: entriesBefore + acknowledged.length };
      expect(await ada.must("check-history", { campaignId: inventory })).toMatchObject(inventoryChain);

      if (job) await ada.finished(campaignId, job);
      const resumed = job && server.log.find(({ jobId, msg }) => jobId === job.jobId && msg === "job ended");
      if (resumed) longest[kind!] = resumed.ms * (kind === "import" ? 0.1 : 0.7);
      expect((await ada.must("list-imports", { campaignId })).imports).toMatchObject([{ rows: SCORES.rows }]);
      expect(await ada.evaluation(campaignId)).toMatchObject(SCORES.rates);
      await ada.evaluation(inventory);
      for (const chain of [{}, { campaignId }])
        expect(await ada.must("check-history", chain)).toMatchObject({ broken: null });

      if (!signing) continue;
      const number = `SL-${String(issued.push(campaignId)).padStart(4, "0")}`;
      const state = await ada.must("get-report-state", { campaignId });
      expect(state).toMatchObject({ state: "issued", issued: `${number}, revision 1` });
      const bundle = await ada.request(`/api/campaigns/${campaignId}/report/1/bundle`);
      await writeFile(join(folder, "bundle.zip"), Buffer.from(await bundle.arrayBuffer()));
      const verification = upperbound(["verify", join(folder, "bundle.zip")]);
      expect(await verification.exit, verification.output).toBe(0);
      expect(verification.output).toContain(number);
    }

    console.log(`${name}, seed ${SEED}: ${acknowledged.length} writes kept. Kills by phase:`, countBy(landed, String));
    expect(landed.join()).toMatch(/working|committing/);
    if (ROUNDS >= 25)
      for (const { kind } of AIMS.slice(0, 2))
        expect(landed).toEqual(expect.arrayContaining([`${kind}: working`, `${kind}: committing`]));
  },
);

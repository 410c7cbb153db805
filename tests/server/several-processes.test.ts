import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { expect, inject, onTestFinished, test } from "vitest";
import { QUICK } from "@/lib/whitebox/study/sizes";
import { createDatabase, testServer } from "@/tests/integration/support/postgres";
import { crossComparison, operator, type Operator, setUp } from "./operator";
import { descendantsOf, expectGone } from "./processes";
import { serve, upperbound } from "./support";

const SCORES = crossComparison(60);
const DESIGN = {
  ...QUICK,
  seed: 7,
  uncertainty: { templates: 4, draws: 3 },
  accuracy: { genuine: 6, impostor: 50, far: 0.1 },
};
const MATCHER = {
  id: "overlap",
  name: "Overlap",
  command: [process.execPath, join(import.meta.dirname, "../support/overlap-matcher.mjs")],
  format: "xyt",
  timeLimitSeconds: 600,
};

const newFolder = () => mkdtempSync(join(inject("scratch"), "shared-"));
const newStudy = (ada: Operator) =>
  ada.must("create-study", { name: "Study", design: DESIGN, matcherIds: ["overlap"] });

async function resultsOf(ada: Operator, { studyId }: { studyId: string }) {
  const state = async () => (await ada.must("get-study", { studyId })).runs[0].state;
  await expect.poll(state, { interval: 200 }).not.toMatch(/queued|running/);
  expect(await state()).toBe("done");
  return (await ada.request(`/api/studies/${studyId}/results?format=json`)).json();
}

test.each([["worker"], ["serve", "--no-jobs"]])("%s is refused what needs PostgreSQL", async (...command) => {
  const run = upperbound([...command, "--data", newFolder()]);
  expect(await run.exit).toBe(2);
  expect(run.output).toMatch(/needs PostgreSQL.*embedded database/);
});

test.skipIf(!testServer)("a process is refused beside one of another build", async () => {
  const database = (await createDatabase())!;
  const other = postgres(database.url, { connection: { application_name: "upperbound 000000000000 000000000000" } });
  onTestFinished(() => other.end().then(database.drop));
  await other`select`;
  const run = upperbound(["worker", "--data", newFolder()], { DATABASE_URL: database.url });
  expect(await run.exit).toBe(2);
  expect(run.output).toContain("Another build");
});

test.skipIf(!testServer)(
  "two servers and two workers, killed mid-job, give the results of one process",
  { timeout: 360_000 },
  async () => {
    const [data, database] = [newFolder(), (await createDatabase())!];
    const env = { DATABASE_URL: database.url };
    const started: ReturnType<typeof upperbound>[] = [];
    onTestFinished(() => Promise.all(started.map((each) => each.stop("SIGKILL"))).then(database.drop));
    const keep = <Run extends (typeof started)[number]>(run: Run) => (started.push(run), run);
    async function startWorker() {
      const worker = keep(upperbound(["worker", "--data", data], env));
      await worker.logged({ msg: "started" });
      return worker;
    }
    writeFileSync(join(data, "matchers.json"), JSON.stringify({ matchers: [MATCHER] }));

    // Both meet an empty database and folder. The one without jobs outlives the others, and does none of the work.
    const [server, front] = await Promise.all([serve(data, env).then(keep), serve(data, env, "--no-jobs").then(keep)]);
    const alone = await setUp(server);
    const first = await alone.newCampaign();
    await alone.finished(first, await alone.must("import-file", await alone.upload(first, SCORES.file)));
    await alone.addUnit(first, "U-1");
    const expected = {
      evaluation: await alone.evaluation(first),
      study: await resultsOf(alone, await newStudy(alone)),
    };
    expect(expected.evaluation).toMatchObject(SCORES.rates);

    const ada = operator(front.origin, alone.cookies);
    const takers = new Set([server, ...(await Promise.all([startWorker(), startWorker()]))]);

    /** Holds every child process still, so that the job cannot end before its process is killed. */
    async function killWhoeverTakes(ask: () => Promise<string>) {
      const children = [...takers].flatMap(({ child }) => descendantsOf(child.pid!));
      for (const pid of children) process.kill(pid, "SIGSTOP");
      const jobId = await ask();
      const taker = await Promise.race(
        [...takers].map((each) => each.logged({ jobId, msg: "job started" }).then(() => each)),
      );
      await taker.stop("SIGKILL");
      takers.delete(taker);
      for (const pid of children) process.kill(pid, "SIGCONT");
      await Promise.race([...takers].map((each) => each.logged({ jobId, attempt: 2, outcome: "done" })));
    }

    const campaignId = await ada.newCampaign();
    const upload = await ada.upload(campaignId, SCORES.file, { receivers: [ada, alone, ada] });
    await killWhoeverTakes(async () => (await ada.must("import-file", upload)).jobId);
    await ada.evaluation(campaignId);

    await killWhoeverTakes(async () => {
      await ada.addUnit(campaignId, "U-1");
      return (await ada.must("get-evaluation", { campaignId })).job.id;
    });
    expect(await ada.evaluation(campaignId)).toEqual(expected.evaluation);

    // The matcher answers one shard and then hangs.
    const [last] = takers;
    writeFileSync(join(data, "hold"), "1");
    const study = await newStudy(ada);
    await expect
      .poll(() => existsSync(join(data, "hanging")) && readFileSync(join(data, "hanging"), "utf8"))
      .toMatch(/\d\n/);
    const orphans = descendantsOf(last!.child.pid!);
    expect(orphans).toContain(parseInt(readFileSync(join(data, "hanging"), "utf8")));
    await last!.stop("SIGKILL");
    await expectGone(orphans);
    await expect.poll(ada.health).toMatchObject({ status: 503, database: "ok", queue: "no-worker" });

    rmSync(join(data, "hold"));
    const relief = await startWorker();
    expect(await resultsOf(ada, study)).toEqual(expected.study);
    expect(await ada.must("check-history", { campaignId })).toMatchObject({ broken: null });
    expect(front.log.filter(({ msg }) => msg === "job started")).toEqual([]);
    await expect.poll(ada.health).toMatchObject({ status: 200 });
    expect(await Promise.all([relief.stop(), front.stop()])).toEqual([0, 0]);
  },
);

import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { jobs } from "@/db/schema/jobs";
import { studies } from "@/db/schema/studies";
import { recoverJobs } from "@/lib/platform/jobs/recover-jobs";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { PAPER } from "@/lib/whitebox/study/sizes";
import { upperbound } from "../support/cli";
import { history, importFile, newCampaign, useLab } from "./support/lab";
import { SCORES } from "./support/samples";
import {
  configure,
  inDataFolder,
  linesOf,
  newStudy,
  ONE_SHARD,
  OVERLAP,
  runsOf,
  settled,
  SMALL,
  steer,
} from "./support/studies";
import { eve } from "./support/users";

const lab = useLab();
beforeEach(() => configure());

function isAlive(pid: string) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** Overlap answers two of the four shards, and hangs in the others. */
async function halfDone() {
  steer("hold", "2");
  const study = await newStudy({ matcherIds: ["overlap"] });
  await expect.poll(async () => (await runsOf(study))[0]!.progress).toBe(0.5);
  await expect.poll(() => linesOf("hanging").length).toBe(Math.min(2, availableParallelism()));
  return { ...study, runId: (await runsOf(study))[0]!.id };
}

test("after a restart only unfinished shards are redone, and the results are the command line's", async () => {
  const { studyId } = await halfDone();
  rmSync(inDataFolder("hold"));
  await lab.restart();
  await services.addStudyMatcher(eve, { studyId, matcherId: "built-in" });
  expect(await settled({ studyId })).toMatchObject([{ state: "done" }, { state: "done" }]);
  expect(linesOf("answered")).toHaveLength(4);
  expect(await platform().db.$count(jobs, eq(jobs.studyId, studyId))).toBe(0);

  steer("design.json", JSON.stringify(SMALL));
  const files = ["--design", inDataFolder("design.json"), "--matchers", inDataFolder("matchers.json")];
  const expected = upperbound("whitebox", "study", ...files, "--matcher", "overlap", "--matcher", "built-in", "--json");
  // What is stored needs no configuration.
  steer("matchers.json", "{");
  const file = await services.exportStudy(eve, { studyId, format: "json" });
  expect(JSON.parse(await file.text())).toEqual(expected.json());
});

test("a study that holds every worker keeps no import or question waiting, and cancelling ends its processes", async () => {
  steer("hold", "0");
  const design = { ...SMALL, uncertainty: null, accuracy: { ...SMALL.accuracy, impostor: 100 } };
  const study = await newStudy({ design, matcherIds: ["overlap"] });
  await expect.poll(() => linesOf("hanging").length).toBe(Math.min(5, availableParallelism()));

  expect(await importFile(await newCampaign(), SCORES)).toMatchObject({ state: "done" });
  // 50 × (2 + 5 × 3), and 43 conditions of 6 + 50.
  const plan = await services.planStudy(eve, { design: { ...SMALL, uncertainty: { templates: 50, draws: 3 } } });
  expect(plan.comparisons).toBe(850 + 43 * 56);
  expect(linesOf("hanging").every(isAlive)).toBe(true);

  expect(await services.cancelStudy(eve, study)).toEqual({ cancelled: true });
  await expect.poll(() => linesOf("hanging").some(isAlive)).toBe(false);
  expect(await runsOf(study)).toMatchObject([{ state: "cancelled", progress: 0 }]);
});

test("a cancelled matcher goes on from its finished shards", async () => {
  const run = await halfDone();
  await services.cancelStudy(eve, run);
  rmSync(inDataFolder("hold"));
  await services.resumeStudy(eve, run);
  expect(await settled(run)).toMatchObject([{ state: "done" }]);
  expect(linesOf("answered")).toHaveLength(4);
});

test.each([
  ["configuration", () => configure("--faster")],
  ["program", () => steer("weights.bin", "retrained")],
  ["build", () => void (platform().build = "another")],
])("shards from before a change of %s are not mixed with later ones", async (_, change) => {
  const { build } = platform();
  steer("weights.bin", "first");
  configure("weights.bin");
  const run = await halfDone();
  change();
  // As after a crash, the shards are taken up again without anyone's asking.
  await recoverJobs(-60);
  expect(await settled(run)).toMatchObject([
    { state: "failed", failure: { message: expect.stringContaining("never mixed") } },
  ]);

  await services.resumeStudy(eve, run);
  expect((await history(run.studyId))[0]).toMatchObject({ action: "resume-study", after: { shardsKept: 0 } });
  await services.cancelStudy(eve, run);
  platform().build = build;
});

test("a failed matcher gives its error without its command, the others' results stand, and it can be retried", async () => {
  configure("--key=SECRET-123");
  steer("crash");
  const study = await newStudy({ design: ONE_SHARD, matcherIds: ["overlap", "built-in"] });
  const [failed, sound] = await settled(study);
  expect(sound).toMatchObject({ state: "done" });
  expect(failed!.failure!.message).toMatch(/^The matcher Overlap exited with code 3\..* no licence for … …$/);
  const shown = JSON.stringify([await services.getStudy(eve, study), await services.listMatchers(eve, {})]);
  for (const secret of ["SECRET", OVERLAP, process.execPath]) expect(shown).not.toContain(secret);
  const names = async () => (await services.getStudyResults(eve, study))!.results.matchers.map(({ id }) => id);
  expect(await names()).toEqual(["built-in"]);

  rmSync(inDataFolder("crash"));
  await services.resumeStudy(eve, { ...study, runId: failed!.id });
  await settled(study);
  expect(await names()).toEqual(["overlap", "built-in"]);
});

test("nothing joins a study whose templates this release would make differently", async () => {
  const study = await newStudy({ design: ONE_SHARD, matcherIds: [] });
  await platform().db.update(studies).set({ fingerprint: "older" }).where(eq(studies.id, study.studyId));
  await services.addStudyMatcher(eve, { ...study, matcherId: "built-in" });
  expect(await settled(study)).toMatchObject([{ failure: { message: expect.stringContaining("other templates") } }]);
});

test("a small study overtakes one of the paper's size, which is cancelled and deleted whole", async () => {
  const large = await newStudy({ design: PAPER });
  const ofLarge = eq(jobs.studyId, large.studyId);
  expect(await platform().db.$count(jobs, ofLarge)).toBeGreaterThan(500);
  expect(await settled(await newStudy({ design: ONE_SHARD }))).toMatchObject([{ state: "done" }]);
  expect(await runsOf(large)).toMatchObject([{ state: "running" }]);

  await services.cancelStudy(eve, large);
  expect(await runsOf(large)).toMatchObject([{ state: "cancelled" }]);
  await services.deleteStudy(eve, large);
  expect(await platform().db.$count(jobs, ofLarge)).toBe(0);
});

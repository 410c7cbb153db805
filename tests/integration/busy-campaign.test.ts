import { eq } from "drizzle-orm";
import { afterEach, expect, test, vi } from "vitest";
import { evaluations } from "@/db/schema/evaluations";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { ended, freshEvaluation, importFile, newCampaign, useLab } from "./support/lab";
import { crewedCampaign, importLog, loggedCampaign } from "./support/logs";
import { AMBIGUOUS_SCORES, SCORES } from "./support/samples";
import { cem, eve, mia } from "./support/users";

useLab();
afterEach(() => vi.restoreAllMocks());

const edit = (campaignId: string) =>
  services.recordObservation(eve, { campaignId, subject: "A", at: "2027-03-02T10:00", kind: "help-given" });

/** Calls `meanwhile` each time that a task of this name has been given its inputs. */
function during(task: string, meanwhile: () => Promise<unknown>) {
  const children = platform().children.foreground;
  const exec = children.exec.bind(children);
  vi.spyOn(children, "exec").mockImplementation(async (method, params, options) => {
    if (params[0] === task) await meanwhile();
    return exec(method, params, options);
  });
}

test("an edit does not make an import start again", async () => {
  const campaignId = await crewedCampaign();
  let reads = 0;
  during("readLog", async () => reads++ < 3 && edit(campaignId));
  expect(await importLog(campaignId)).toMatchObject({ state: "done" });
  expect(reads).toBe(1);
  await freshEvaluation(campaignId);
});

test("edits during every evaluation do not keep results from arriving, and the last one has them all", async () => {
  const campaignId = await loggedCampaign();
  await freshEvaluation(campaignId);
  const helped = (evaluation) =>
    evaluation.findings.find(({ code }) => code === "evaluator-stepped-in")?.rows.length ?? 0;
  const seen: [number, boolean][] = [];
  during("evaluateInputs", async () => {
    const { evaluation, stale } = await services.getEvaluation(mia, { campaignId });
    if (seen.push([helped(evaluation), stale]) < 3) await edit(campaignId);
  });
  await edit(campaignId);
  expect(helped(await freshEvaluation(campaignId))).toBe(3);
  expect(seen).toEqual([
    [0, true],
    [1, true],
    [2, true],
  ]);
});

test("another build's evaluation is never given out, and is computed again", async () => {
  const campaignId = await loggedCampaign();
  const before = await freshEvaluation(campaignId);
  await platform()
    .db.update(evaluations)
    .set({ build: "older", evaluation: { other: "shape" } })
    .where(eq(evaluations.campaignId, campaignId));

  const listed = (await services.listCampaigns(mia, {})).find(({ id }) => id === campaignId);
  expect(listed).toMatchObject({ evaluation: null, stale: true });
  await expect(services.exportDraft(cem, { campaignId })).rejects.toMatchObject({ code: "conflict" });
  expect(await services.getEvaluation(cem, { campaignId })).toMatchObject({
    evaluation: null,
    stale: true,
    job: { state: "queued" },
  });
  expect(await freshEvaluation(campaignId)).toEqual(before);
});

test("a refusal or a question stays listed until it is corrected, answered or dismissed", async () => {
  const campaignId = await newCampaign();
  const open = async (who = eve) => (await services.listImports(who, { campaignId })).jobs;
  const bad = SCORES.replace("55", "high");
  const unwanted = await importFile(campaignId, bad, "unwanted.csv");
  await importFile(campaignId, bad, "mended.csv");
  const { id: jobId } = await importFile(campaignId, AMBIGUOUS_SCORES, "asked.csv");
  expect(await open()).toMatchObject([
    { fileName: "unwanted.csv", fileKind: "scores", failure: { problems: [{ line: 5 }] } },
    { fileName: "mended.csv" },
    { fileName: "asked.csv", failure: { question: { option: "failureScore" } } },
  ]);
  expect(await open(cem)).toEqual([]);

  await services.dismissRefusal(eve, { campaignId, jobId: unwanted.id });
  const answer = () => services.answerImportQuestion(eve, { campaignId, jobId, answer: "none" });
  await ended(campaignId, await answer());
  await expect(answer()).rejects.toMatchObject({ code: "conflict" });
  await importFile(campaignId, AMBIGUOUS_SCORES, "mended.csv");
  expect(await open()).toEqual([]);
});

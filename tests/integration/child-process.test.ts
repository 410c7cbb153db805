import { expect, test } from "vitest";
import { MAX_REPLICATES } from "@/lib/stats/method";
import { platform } from "@/lib/platform/platform";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { runTask } from "@/lib/services/run-task";
import { freshEvaluation, importFile, newCampaign, useLab } from "./support/lab";
import { PLAN, SCORES } from "./support/samples";

useLab();

test("a task reports progress and can be stopped, and the next one still runs", async () => {
  const campaignId = await newCampaign();
  await importFile(campaignId, SCORES);
  const expected = await freshEvaluation(campaignId);
  const inputs = await loadInputs(platform().db, campaignId);

  const stop = new AbortController();
  const plan = { ...PLAN, profile: { ...PLAN.profile, replicates: MAX_REPLICATES } };
  const long = runTask(
    "evaluateInputs",
    { ...inputs, records: { ...inputs.records, plan } },
    { signal: stop.signal, onProgress: () => stop.abort() },
  );
  await expect(long).rejects.toThrow(/cancel/);

  expect(JSON.stringify(await runTask("evaluateInputs", inputs))).toBe(JSON.stringify(expected));
});

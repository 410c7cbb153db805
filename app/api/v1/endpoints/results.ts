import { z } from "zod";
import type { Actor } from "@/lib/platform/permissions";
import { BOUND_NAMES } from "@/lib/stats/types";
import { type EvaluationView, getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { endpoint } from "../endpoint";
import { awaitJob, isRunning, type JobAnswer, jobAnswer, WAIT } from "../jobs";
import { cutPage, pageOf, PAGING } from "../paging";

// Loose, because the results go out whole, as the command line prints them. These are the fields that scripts ask for.
const rateAnswer = z
  .looseObject({ errors: z.number(), trials: z.number(), rate: z.number().nullable() })
  .meta({ id: "Rate" });

const judgedRateAnswer = rateAnswer
  .extend({
    bounds: z.record(z.enum(BOUND_NAMES), z.number().nullable()),
    upperBound: z.number().nullable(),
    claim: z.number().nullable(),
    verdict: z.enum(["supported", "inconclusive", "not-supported"]).optional().describe("Absent without a claim"),
    reasons: z.array(z.string()),
  })
  .meta({ id: "JudgedRate" });

const findingAnswer = z
  .looseObject({
    code: z.string(),
    level: z.enum(["violation", "deviation", "note"]),
    clause: z.string().nullable(),
    title: z.string(),
    message: z.string(),
    subjects: z.array(z.string()),
    justification: z.string().nullable(),
  })
  .meta({ id: "Finding" });

const resultsAnswer = z
  .looseObject({
    synthetic: z.boolean(),
    far: judgedRateAnswer,
    frr: judgedRateAnswer,
    fmr: rateAnswer,
    fnmr: rateAnswer,
    fter: rateAnswer,
    ftar: rateAnswer,
    findings: z.array(findingAnswer),
  })
  .meta({ id: "Results", description: "What `upperbound evaluate --json` prints" });

const freshnessAnswer = z.object({
  stale: z.boolean().describe("The campaign has changed since, so these may no longer hold"),
  evaluatedAt: z.date().nullable(),
  job: jobAnswer.nullable().describe("While stale, the job that refreshes them"),
});

type View = Omit<EvaluationView, "job"> & { job: JobAnswer | null };

/** A job that ends may leave a successor, so it asks again until the results are fresh or the time is up. */
async function awaitFresh(context: {
  actor: Actor;
  input: { campaignId: string; wait: number };
  request: Request;
  call(): Promise<EvaluationView>;
}): Promise<View> {
  const deadline = Date.now() + context.input.wait * 1000;
  for (;;) {
    const view = await context.call();
    const wait = (deadline - Date.now()) / 1000;
    if (!view.job || !isRunning(view.job) || wait <= 0 || context.request.signal.aborted) return view as View;
    await awaitJob({ ...context, input: { ...context.input, wait } }, view.job.id);
  }
}

export const RESULTS = [
  endpoint("GET /campaigns/{campaignId}/results", {
    name: "getResults",
    scope: "results:read",
    summary: "Rates, bounds and verdicts",
    service: getEvaluation,
    extra: WAIT,
    answer: freshnessAnswer.extend({ results: resultsAnswer.nullable() }),
    async run(context) {
      const { evaluation, ...freshness } = await awaitFresh(context);
      return { ...freshness, results: evaluation as z.input<typeof resultsAnswer> | null };
    },
  }),
  endpoint("GET /campaigns/{campaignId}/findings", {
    name: "listFindings",
    scope: "results:read",
    summary: "Violations, then deviations, then notes",
    service: getEvaluation,
    extra: { level: findingAnswer.shape.level.optional(), ...WAIT, ...PAGING },
    answer: freshnessAnswer.extend(pageOf(findingAnswer).shape),
    async run(context) {
      const { evaluation, ...freshness } = await awaitFresh(context);
      const { level, ...paging } = context.input;
      const findings = (evaluation?.findings ?? []).filter((finding) => !level || finding.level === level);
      return {
        ...freshness,
        ...cutPage(
          findings.map((finding) => ({ ...finding })),
          paging,
        ),
      };
    },
  }),
];

import type { Evaluation } from "@/lib/protocol/evaluation";
import { type Issue, type Particulars, particularsSchema } from "@/lib/protocol/particulars";
import type { ReportInput } from "@/lib/report/model";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import type { JudgedRate } from "@/lib/stats/types";
import { soundCampaign } from "../../support/campaign";

// Made-up figures, each different from the others, so that one printed in another's place is noticed.

export function judgedRate(changes: Partial<JudgedRate> = {}): JudgedRate {
  return {
    errors: 40,
    trials: 1000,
    rate: 0.04,
    people: 200,
    independentTrials: 990,
    bounds: { ruleOfThree: 0.00303, binomial: 0.0518, bootstrap: 0.055, clustered: 0.0612 },
    upperBound: 0.0612,
    decidingBound: "clustered",
    distribution: {
      mean: 0.0401,
      histogram: [300, 2200, 2000, 500].map((count, bin) => ({ from: (2 + bin) / 100, to: (3 + bin) / 100, count })),
    },
    claim: 0.05,
    verdict: "inconclusive",
    reasons: ["The clustered bound is above the claim."],
    ruleOfThree: { status: "errors", text: "It does not apply, because there were errors." },
    ruleOfThirty: { status: "met", lacking: 0, text: "It is met with 40 errors." },
    ...changes,
  };
}

export const FLAWLESS: Partial<JudgedRate> = {
  errors: 0,
  rate: 0,
  bounds: { ruleOfThree: 0.00303, binomial: 0.00299, bootstrap: 0, clustered: 0.00298 },
  upperBound: 0.00303,
  decidingBound: "ruleOfThree",
  distribution: { mean: 0, histogram: [{ from: 0, to: 0, count: 5000 }] },
};

export const UNMEASURED: Partial<JudgedRate> = {
  errors: 0,
  trials: 0,
  rate: null,
  bounds: { ruleOfThree: null, binomial: null, bootstrap: null, clustered: null },
  upperBound: null,
  decidingBound: null,
  distribution: null,
};

/** An operating point among 200,000 non-mated and 1,000 mated comparisons. */
export function point(threshold: number, falseMatches: number, falseNonMatches: number) {
  return { threshold, falseMatches, falseNonMatches, fmr: falseMatches / 200_000, fnmr: falseNonMatches / 1000 };
}

const SOUND = soundCampaign(10).evaluate();

export function evaluation(changes: Partial<Evaluation> = {}): Evaluation {
  return {
    ...SOUND,
    method: DEFAULT_METHOD,
    far: judgedRate({
      errors: 2,
      trials: 199_000,
      rate: 2 / 199_000,
      bounds: { ruleOfThree: 0.000151, binomial: 0.0000316, bootstrap: 0.0000402, clustered: 0.0000417 },
      upperBound: 0.000151,
      decidingBound: "ruleOfThree",
      distribution: {
        mean: 0.0000102,
        histogram: [3000, 1500, 500].map((count, bin) => ({ from: bin * 2e-5, to: (bin + 1) * 2e-5, count })),
      },
      claim: 0.0002,
      verdict: "supported",
      reasons: ["The upper bound is within the claim."],
    }),
    frr: judgedRate(),
    fmr: { errors: 4, trials: 200_000, rate: 0.00002 },
    fnmr: { errors: 70, trials: 1000, rate: 0.07 },
    mated: 1000,
    nonMated: 200_000,
    eer: { ...point(25, 3000, 16), rate: 0.0155 },
    fnmrAtFmr: [
      { ...point(33, 180, 41), target: 0.001, resolved: true },
      { ...point(47, 0, 120), target: 0.000001, resolved: false },
    ],
    det: [
      point(0, 200_000, 0),
      point(10, 150_000, 1),
      point(25, 3000, 16),
      point(33, 180, 41),
      point(40, 4, 70),
      point(47, 0, 120),
      point(99, 0, 1000),
    ],
    scoreBins: [
      { from: 0, to: 40, nonMated: 199_996, mated: 70 },
      { from: 40, to: 80, nonMated: 4, mated: 930 },
    ],
    timeSpread: { attempts: null, transactions: null, limitMs: 2000, late: 0 },
    synthetic: false,
    withExcluded: null,
    spacing: { sameDay: 0, shortestGapHours: null },
    rows: {
      log: { read: 0, used: 0, leftOut: [] },
      scores: { read: 201_012, used: 201_000, leftOut: [{ reason: "same-person", label: "Same person", rows: 12 }] },
    },
    findings: [],
    ...changes,
  };
}

/** A blue PNG of 3 × 1 pixels. */
const LOGO = "iVBORw0KGgoAAAANSUhEUgAAAAMAAAABCAIAAACUgoPjAAAAEklEQVQI12OU9bvBwMDAwMAAAAlxAUUcee9BAAAAAElFTkSuQmCC";

export const PARTICULARS: Particulars = particularsSchema.parse({
  lab: {
    name: "Sample Laboratory",
    address: "1 Sample Street\n12345 Sampleton",
    accreditation: "Sample accreditation no. 42",
    logo: { png: LOGO },
  },
  narrative: {
    customer: "Sample Customer",
    customerAddress: "2 Customer Road\n54321 Buyton",
    purpose: "The customer asked for this test.\n\nIt is for a sample scheme.",
    opinions: "The sensor seemed easy to find.",
    sections: [{ title: "Scheme declaration", text: "The scheme asks for this section." }],
  },
  inputs: [
    {
      kind: "scores",
      name: "scores.csv",
      sha256: "0123456789abcdef".repeat(4),
      rows: 201_012,
      supplier: "Sample Supplier",
      sdkVersion: "SDK 7.2.0",
      reading: [],
      imported: { by: "Sample Evaluator", at: "2027-03-10T09:00:00Z" },
      withdrawn: null,
    },
    {
      kind: "scores",
      name: "first-run.csv",
      sha256: "fedcba9876543210".repeat(4),
      rows: 77,
      imported: { by: "Sample Evaluator", at: "2027-03-08T09:00:00Z" },
      withdrawn: { at: "2027-03-09T09:00:00Z", reason: "The run stopped early." },
    },
  ],
});

export const ISSUE: Issue = {
  number: "TR-2027-007",
  revision: 2,
  authors: ["Sample Evaluator"],
  approver: "Sample Certifier",
  selfApproved: false,
  replaces: { revision: 1, date: "2027-03-20", reason: "The customer's address was wrong." },
  keyFingerprint: "a1b2c3d4".repeat(8),
  audit: { length: 321, head: "9f8e7d6c".repeat(8) },
};

/** The draft report of a campaign from `soundCampaign`, with the figures that its data give. */
export function inputOf(test: ReturnType<typeof soundCampaign>): ReportInput {
  const { log, ...campaign } = test.campaign();
  const evaluation = test.evaluate();
  return { ...campaign, ...PARTICULARS, evaluation, issue: null, softwareVersion: "1.2.3", date: "2027-04-01" };
}

const DRAFT = inputOf(soundCampaign(10));

/** A draft, with the made-up figures above. */
export function reportInput(changes: Partial<Evaluation> = {}, name = "Synthetic campaign"): ReportInput {
  return {
    ...DRAFT,
    plan: { ...DRAFT.plan, name, threshold: 40, claims: { far: 0.0002, frr: 0.05 } },
    evaluation: evaluation(changes),
  };
}

export function issuedInput(changes: Partial<Evaluation> = {}, name?: string): ReportInput {
  return { ...reportInput(changes, name), issue: ISSUE, date: "2027-04-02" };
}

import { recordsSchema } from "@/lib/protocol/campaign";
import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { evaluate } from "@/lib/protocol/evaluate";
import { planSchema } from "@/lib/protocol/plan";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";
import { SYNTHETIC_CONDITIONS, SYNTHETIC_TOE } from "@/lib/protocol/synthetic/plan";
import { type ScoreRow, tableOf } from "./scores";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const START = Date.parse("2027-03-01T08:00:00Z");
export const FINGER = "right-index";
export const SIGNED = { by: "Test", at: "2027-04-01T00:00:00.000Z" };

export const code = (person: number) => `P${String(person).padStart(2, "0")}`;

export const member = (subject: string, details = {}) =>
  crewMemberSchema.parse({
    subject,
    age: 30,
    gender: "female",
    ethnicity: "A",
    familiar: true,
    briefed: true,
    consentForm: "1",
    consentDate: "2027-02-01",
    ...details,
  });

export const attempt = (subject: string, details = {}) => ({
  time: START,
  device: "D1",
  subject,
  instance: FINGER,
  kind: "mated",
  transaction: "1",
  attempt: 1,
  outcome: "accept",
  durationMs: 500,
  score: null,
  sampleId: "",
  build: "",
  referenceSubject: "",
  referenceInstance: "",
  file: "log.csv",
  line: 2,
  ...details,
});

const tablesOf = (rows: ScoreRow[]) => (rows.length > 0 ? [tableOf(rows)] : []);

/** A campaign with nothing wrong: no error, no finding, and both claims supported. Tests spoil it in one way each. */
export function soundCampaign(people = 30, transactions = 5) {
  const subjects = Array.from({ length: people }, (_, at) => code(at + 1));
  const visits = Array.from({ length: transactions }, (_, at) => at + 1);
  const test = {
    ...recordsSchema.parse({}),
    plan: planSchema.parse({
      name: "Test",
      profile: { ...DEFAULT_PROFILE, replicates: 1000 },
      timeZone: "Europe/Berlin",
      modality: "fingerprint",
      threshold: 50,
      scoreDirection: "similarity",
      maxAttempts: 3,
      timeLimitMs: 2000,
      countBy: "person",
      claims: { far: 0.01, frr: 0.05 },
      toe: SYNTHETIC_TOE,
      conditions: { ...SYNTHETIC_CONDITIONS, disengagement: "" },
    }),
    crew: subjects.map((subject, at) => member(subject, { gender: at % 2 ? "male" : "female" })),
    log: subjects.flatMap((subject) => [
      attempt(subject, { kind: "enrol" }),
      ...visits.map((visit) => attempt(subject, { transaction: String(visit), time: START + visit * DAY })),
    ]),
    scores: [] as ScoreRow[],
    vendorScores: [] as ScoreRow[],

    /** Adds an attempt's scores against everybody. */
    compare(probe: string, transaction: string, number = 1, mated = 90) {
      for (const reference of subjects) {
        const score = reference === probe ? mated : 10;
        test.scores.push({
          probe,
          probeInstance: FINGER,
          reference,
          referenceInstance: FINGER,
          transaction,
          attempt: number,
          score,
        });
      }
    },
    logged: (subject: string, transaction: string) =>
      test.log.find((row) => row.subject === subject && row.kind === "mated" && row.transaction === transaction),
    score: (probe: string, transaction: string, reference = probe) =>
      test.scores.find((row) => row.probe === probe && row.transaction === transaction && row.reference === reference),
    /** Makes a transaction a false reject, on the device and offline. */
    reject(subject: string, transaction: string) {
      test.logged(subject, transaction).outcome = "reject";
      test.score(subject, transaction).score = 20;
    },
    campaign() {
      const { scores, vendorScores, compare, logged, score, reject, campaign, evaluate, ...rest } = test;
      return rest;
    },
    evaluate: () => evaluate(test.campaign(), tablesOf(test.scores), undefined, tablesOf(test.vendorScores)),
  };
  for (const subject of subjects) for (const visit of visits) test.compare(subject, String(visit));
  return test;
}

/** The findings, as the people concerned by code. */
export const findingsOf = ({ findings }) => Object.fromEntries(findings.map(({ code, subjects }) => [code, subjects]));

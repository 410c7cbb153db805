import { mapValues, omitBy, pick } from "es-toolkit";
import { z } from "zod";
import { ATTEMPT_KINDS } from "@/lib/formats/attempt";
import { postAttempts } from "@/lib/services/attempts/post-attempts";
import { postedAttemptSchema } from "@/lib/services/attempts/schemas";
import { listTransactions } from "@/lib/services/log/list-transactions";
import type { LoggedTransaction } from "@/lib/services/log/query-log";
import { LOG_FACETS, LOG_IDS } from "@/lib/services/log/schemas";
import { endpoint } from "../endpoint";
import { asPage, pageOf, PAGING } from "../paging";

const attemptAnswer = z.object({
  timestamp: z.date(),
  attempt: z.int(),
  outcome: postedAttemptSchema.shape.outcome,
  fault: z.enum(["attempt-limit", "late"]).nullable().describe("Why its outcome is not taken"),
  device: z.string(),
  durationMs: z.number().nullable(),
  score: z.number().nullable(),
  sampleId: z.string(),
  build: z.string(),
  referenceSubject: z.string(),
  referenceInstance: z.string(),
  file: z.string(),
  line: z.int(),
});

const transactionAnswer = z
  .object({
    subject: z.string(),
    instance: z.string(),
    kind: z.enum(ATTEMPT_KINDS),
    transaction: z.string(),
    outcome: z.enum(["accepted", "rejected"]),
    status: z.string().describe("`counts`, or why it is left out"),
    attempts: z.array(attemptAnswer),
  })
  .meta({ id: "Transaction" });

const { subject, instance, kind, transaction, outcome, status } = transactionAnswer.partial().shape;
const FILTERS = { subject, instance, kind, transaction, outcome, status, device: z.string().optional() };

function present(each: LoggedTransaction): z.input<typeof transactionAnswer> {
  return {
    ...each,
    outcome: each.accepted ? "accepted" : "rejected",
    status: each.leftOut ?? "counts",
    attempts: each.attempts.map((attempt) => ({ ...attempt, timestamp: new Date(attempt.time) })),
  };
}

export const TRANSACTIONS = [
  endpoint("GET /campaigns/{campaignId}/transactions", {
    name: "listTransactions",
    scope: "transactions:read",
    summary: "The device log's transactions in order of time, as they would be counted now",
    service: listTransactions,
    without: ["chosen", "search", "sort"],
    extra: { ...FILTERS, ...PAGING },
    answer: pageOf(transactionAnswer).extend({
      waitingRows: z.int().describe("Attempts that no session has given a subject yet, and that are not listed"),
    }),
    async run({ call, input }) {
      const given = omitBy(pick(input, [...LOG_IDS, ...LOG_FACETS]), (value) => value === undefined);
      const { transactions, matching, page, waiting } = await call({ chosen: mapValues(given, (value) => [value!]) });
      // Past the end, the service gives the last page again.
      return { ...asPage(page === input.page ? transactions.map(present) : [], matching, input), waitingRows: waiting };
    },
  }),
  endpoint("POST /campaigns/{campaignId}/attempts", {
    name: "postAttempts",
    scope: "transactions:write",
    summary: "Add one attempt or many to the device log, all or none",
    service: postAttempts,
    answer: z.object({
      added: z.int(),
      repeated: z.int().describe("Those that the campaign already had"),
      unknownSubjects: z.array(z.string()).describe("Their attempts are kept, and count once they are on the roster"),
      importId: z
        .uuid()
        .nullable()
        .describe("Of the log that they joined. Null if this poster had sent them all before"),
    }),
  }),
];

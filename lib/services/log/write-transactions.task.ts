import { toCsv } from "@/lib/formats/csv-writer";
import { LEFT_OUT_LABELS } from "@/lib/protocol/counting/reasons";
import { reviewLog } from "@/lib/protocol/counting/review-log";
import { zonedTime } from "@/lib/report/zoned-time";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { select, toLogged } from "./query-log";
import type { LogFilter } from "./schemas";

/** A line for each attempt of the transactions that pass the filter, with what became of its transaction. */
export function writeTransactions({ inputs, filter }: { inputs: CampaignInputs; filter: LogFilter }): string {
  const { plan } = inputs.records;
  const rows = select(reviewLog(campaignOf(inputs)).transactions, filter).flatMap((each) =>
    toLogged(each, plan).attempts.map((attempt) => ({ ...attempt, of: each })),
  );
  return toCsv(rows, {
    [`Time (${plan.timeZone})`]: ({ time }) => zonedTime(time, plan.timeZone),
    Subject: ({ subject }) => subject,
    Instance: ({ instance }) => instance,
    Kind: ({ kind }) => kind,
    Transaction: ({ of }) => of.transaction,
    Attempt: ({ attempt }) => attempt,
    Outcome: ({ outcome }) => outcome,
    "Duration (ms)": ({ durationMs }) => durationMs,
    "Reference subject": ({ referenceSubject }) => referenceSubject,
    Device: ({ device }) => device,
    "Fault of the attempt": ({ fault }) => fault && LEFT_OUT_LABELS[fault],
    "Transaction accepted": ({ of }) => of.accepted,
    Status: ({ of }) => (of.leftOut ? LEFT_OUT_LABELS[of.leftOut] : "Counts"),
    File: ({ file }) => file,
    Line: ({ line }) => line || null,
  });
}

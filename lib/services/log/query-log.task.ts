import { clamp, uniq } from "es-toolkit";
import { type Attempt, isNamed } from "@/lib/formats/attempt";
import { groupInto } from "@/lib/formats/group-into";
import type { LeftOutReason } from "@/lib/protocol/counting/reasons";
import { reviewLog } from "@/lib/protocol/counting/review-log";
import { isLate, type Transaction } from "@/lib/protocol/counting/transactions";
import type { Plan } from "@/lib/protocol/plan";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { LOG_FACETS, type LogField, type LogQuery } from "./schemas";

const PAGE_SIZE = 50;

export interface LoggedTransaction extends Omit<Transaction, "attempts" | "withinLimit" | "beyondLimit"> {
  /** `fault` is why the attempt's own outcome is not taken. */
  attempts: (Attempt & { fault: Extract<LeftOutReason, "attempt-limit" | "late"> | null })[];
}

export interface LogPage {
  total: number;
  /** Rows that came without ids, and those of them that still have none. */
  unnamed: number;
  waiting: number;
  matching: number;
  page: number;
  pages: number;
  transactions: LoggedTransaction[];
  /** Each value, with the number of transactions that have it and pass the other filters. */
  facets: Record<string, [value: string, count: number][]>;
}

const VALUES: Record<LogField, (each: Transaction) => string[]> = {
  subject: ({ subject, attempts }) => [subject, ...attempts.map(({ referenceSubject }) => referenceSubject)],
  instance: ({ instance }) => [instance],
  transaction: ({ transaction }) => [transaction],
  kind: ({ kind }) => [kind],
  device: ({ attempts }) => uniq(attempts.map(({ device }) => device)),
  outcome: ({ accepted }) => [accepted ? "accepted" : "rejected"],
  status: ({ leftOut }) => [leftOut ?? "counts"],
};

function toLogged({ withinLimit, beyondLimit, ...each }: Transaction, plan: Plan): LoggedTransaction {
  return {
    ...each,
    attempts: [
      ...withinLimit.map((attempt) => ({ ...attempt, fault: isLate(attempt, plan) ? ("late" as const) : null })),
      ...beyondLimit.map((attempt) => ({ ...attempt, fault: "attempt-limit" as const })),
    ],
  };
}

/** One page of the log, in order of time, as `evaluate` would count it now. */
export function queryLog({ inputs, query }: { inputs: CampaignInputs; query: LogQuery }): LogPage {
  const campaign = campaignOf(inputs);
  const { transactions, placement } = reviewLog(campaign);
  const search = query.search.toLowerCase();
  const found = transactions.filter(({ subject, instance, attempts }) =>
    [subject, instance, ...attempts.map(({ file }) => file)].some((text) => text.toLowerCase().includes(search)),
  );
  const filters = Object.entries(query.chosen).filter(([, values]) => values.length > 0) as [LogField, string[]][];
  const passing = (ignored?: LogField): Transaction[] =>
    found.filter((each) =>
      filters.every(([field, values]) => field === ignored || VALUES[field](each).some((own) => values.includes(own))),
    );
  const countsOf = (facet: LogField): LogPage["facets"][string] =>
    [...groupInto(passing(facet).flatMap(VALUES[facet]), String)].map(([value, { length }]) => [value, length]);

  const matching = passing();
  const { pageSize = PAGE_SIZE } = query;
  const pages = Math.max(1, Math.ceil(matching.length / pageSize));
  const page = clamp(query.page, 1, pages);
  return {
    total: transactions.length,
    unnamed: campaign.log.filter((row) => !isNamed(row)).length,
    waiting: placement.waiting.length,
    matching: matching.length,
    page,
    pages,
    transactions: matching
      .slice((page - 1) * pageSize, page * pageSize)
      .map((each) => toLogged(each, inputs.records.plan)),
    facets: Object.fromEntries(LOG_FACETS.map((facet) => [facet, countsOf(facet)])),
  };
}

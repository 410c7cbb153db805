import { clamp, uniq } from "es-toolkit";
import { type Attempt, isNamed } from "@/lib/formats/attempt";
import { groupInto } from "@/lib/formats/group-into";
import { compareNaturally } from "@/lib/formats/natural-order";
import type { LeftOutReason } from "@/lib/protocol/counting/reasons";
import { isLate, type Transaction } from "@/lib/protocol/counting/transactions";
import type { Plan } from "@/lib/protocol/plan";
import { isError } from "./is-error";
import type { Reviewed } from "./load-review";
import { LOG_FACETS, type LogField, type LogFilter, type LogQuery, type LogSort } from "./schemas";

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

export function toLogged({ withinLimit, beyondLimit, ...each }: Transaction, plan: Plan): LoggedTransaction {
  return {
    ...each,
    attempts: [
      ...withinLimit.map((attempt) => ({ ...attempt, fault: isLate(attempt, plan) ? ("late" as const) : null })),
      ...beyondLimit.map((attempt) => ({ ...attempt, fault: "attempt-limit" as const })),
    ],
  };
}

const ORDERS: Record<LogSort, (a: Transaction, b: Transaction) => number> = {
  time: (a, b) => a.time - b.time,
  subject: (a, b) => compareNaturally(a.subject, b.subject) || compareNaturally(a.instance, b.instance),
  transaction: (a, b) => compareNaturally(a.kind, b.kind) || compareNaturally(a.transaction, b.transaction),
  attempts: (a, b) => a.attempts.length - b.attempts.length,
  status: (a, b) => compareNaturally(a.leftOut ?? "", b.leftOut ?? "") || Number(isError(a)) - Number(isError(b)),
};

/** Those that pass the search and every filter but `ignored`. */
function passing(transactions: Transaction[], query: LogFilter, ignored?: LogField): Transaction[] {
  const search = query.search.toLowerCase();
  const filters = Object.entries(query.chosen).filter(([, values]) => values.length > 0) as [LogField, string[]][];
  const isFound = ({ subject, instance, attempts }: Transaction): boolean =>
    [subject, instance, ...attempts.map(({ file }) => file)].some((text) => text.toLowerCase().includes(search));
  return transactions.filter(
    (each) =>
      filters.every(
        ([field, values]) => field === ignored || VALUES[field](each).some((own) => values.includes(own)),
      ) &&
      (search === "" || isFound(each)),
  );
}

/** Those that match, in the order asked for. Ties stay in order of time. */
export function select(transactions: Transaction[], query: LogFilter): Transaction[] {
  const compare = ORDERS[query.sort.replace("-", "") as LogSort];
  return passing(transactions, query).sort(query.sort.startsWith("-") ? (a, b) => compare(b, a) : compare);
}

export function queryLog({ campaign, review }: Reviewed, query: LogQuery): LogPage {
  const { transactions, placement } = review;
  const countsOf = (facet: LogField): LogPage["facets"][string] =>
    [...groupInto(passing(transactions, query, facet).flatMap(VALUES[facet]), String)].map(([value, { length }]) => [
      value,
      length,
    ]);

  const matching = select(transactions, query);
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
    transactions: matching.slice((page - 1) * pageSize, page * pageSize).map((each) => toLogged(each, campaign.plan)),
    facets: Object.fromEntries(LOG_FACETS.map((facet) => [facet, countsOf(facet)])),
  };
}

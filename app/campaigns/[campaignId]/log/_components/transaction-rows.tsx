import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { ActionsTd, Td } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { seriesOf, transactionKey } from "@/lib/formats/attempt";
import { LEFT_OUT_LABELS } from "@/lib/protocol/counting/reasons";
import { describeTransaction, milliseconds } from "@/lib/report/phrases";
import { zonedTime } from "@/lib/report/zoned-time";
import type { ExclusionView } from "@/lib/services/findings/list-annotations";
import { isError } from "@/lib/services/log/is-error";
import type { LoggedTransaction } from "@/lib/services/log/query-log";
import { KIND_LABELS, OUTCOME_LABELS } from "./labels";
import { PutBackDialog } from "./put-back-dialog";

interface TransactionRowsProps {
  campaignId: string;
  timeZone: string;
  transactions: LoggedTransaction[];
  exclusions: ExclusionView[];
  mayExclude: boolean;
}

const MINOR = "text-[13px]/5 text-slate-600";

export function TransactionRows({
  campaignId,
  timeZone,
  transactions,
  exclusions,
  mayExclude,
}: TransactionRowsProps): ReactNode {
  const excluded = new Map(exclusions.map((each) => [transactionKey(each, "verification"), each]));
  return (
    <tbody>
      {transactions.map((each) => {
        const { subject, instance, transaction, kind, time, attempts, leftOut } = each;
        const key = transactionKey(each, seriesOf(kind));
        const exclusion = leftOut === "excluded" ? excluded.get(key) : undefined;
        const [date, clock] = zonedTime(time, timeZone).split(" ");
        const devices = uniq(attempts.map(({ device }) => device).filter(Boolean));
        return (
          <tr key={key + time} className="bg-white align-top hover:bg-slate-50">
            <Td className="whitespace-nowrap tabular-nums">
              <p>{date}</p>
              <p className={MINOR}>{clock}</p>
            </Td>
            <Td>
              <p className="font-medium">{subject}</p>
              <p className={`${MINOR} whitespace-nowrap`}>{instance}</p>
            </Td>
            <Td className="max-w-48 min-w-30 wrap-anywhere">
              <p>
                {KIND_LABELS[kind]} {transaction}
              </p>
              <p className={MINOR}>{devices.length > 0 && `on ${devices.join(", ")}`}</p>
            </Td>
            <Td>
              <Attempts attempts={attempts} />
            </Td>
            <Td className="max-w-56">
              {leftOut ? (
                <p className="text-slate-600">Left out: {LEFT_OUT_LABELS[leftOut].toLowerCase()}</p>
              ) : (
                <Counted {...each} />
              )}
              {exclusion && <p className={`${MINOR} wrap-anywhere`}>“{exclusion.reason}”</p>}
            </Td>
            {mayExclude && (
              <ActionsTd>
                {exclusion ? <PutBackDialog exclusion={exclusion} /> : <ExcludeDialog {...{ campaignId, each }} />}
              </ActionsTd>
            )}
          </tr>
        );
      })}
    </tbody>
  );
}

function Attempts({ attempts }: Pick<LoggedTransaction, "attempts">): ReactNode {
  return attempts.map(({ attempt, outcome, durationMs, referenceSubject, kind, fault, file, line }) => (
    <div key={attempt} className="flex flex-wrap items-baseline justify-between gap-x-4 tabular-nums not-first:mt-1">
      <p>
        <span className="text-slate-600">{attempt}.</span> {OUTCOME_LABELS[outcome]}
        {kind === "non-mated" && referenceSubject && ` as ${referenceSubject}`}
        {durationMs !== null && <span className="text-slate-600"> in {milliseconds(durationMs)}</span>}{" "}
        {fault && <Badge>{LEFT_OUT_LABELS[fault]}</Badge>}
      </p>
      <p className="text-xs text-slate-600 wrap-anywhere">{line > 0 ? `${file}, line ${line}` : file}</p>
    </div>
  ));
}

/** An error is named, since those are what a reader looks for. */
function Counted({ kind, accepted }: LoggedTransaction): ReactNode {
  if (!isError({ kind, accepted })) return "Counts";
  const error = kind === "enrol" ? "Failed to enrol" : accepted ? "False accept" : "False reject";
  return (
    <>
      <p>Counts</p>
      <Badge tone="warning">{error}</Badge>
    </>
  );
}

function ExcludeDialog({ campaignId, each }: { campaignId: string; each: LoggedTransaction }): ReactNode {
  const { subject, instance, transaction, kind, leftOut } = each;
  // The scores of a transaction beyond the cap, or before enrolment, still count towards FAR.
  const bearsOnRates = !leftOut || leftOut === "transaction-cap" || leftOut === "not-enrolled";
  if (seriesOf(kind) !== "verification" || !bearsOnRates) return null;
  return (
    <ReasonDialog
      trigger={rowTrigger("Exclude", describeTransaction(each))}
      title={`Exclude ${describeTransaction(each)}?`}
      description="It stops counting, and so do its scores. The report gives the reason, and the rates with it put back."
      service="excludeTransaction"
      defaultValues={{ campaignId, subject, instance, transaction }}
    />
  );
}

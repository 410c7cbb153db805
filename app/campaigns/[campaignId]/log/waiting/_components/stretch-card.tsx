"use client";

import type { ReactNode } from "react";
import { RowTick, SelectionBar, useSelection } from "@/app/_components/table/selection";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { plural } from "@/lib/formats/numbers";
import type { Held } from "@/lib/protocol/placing/timeline";
import { WAIT_CAUSES, type Waiting } from "@/lib/protocol/placing/waiting";
import { milliseconds } from "@/lib/report/phrases";
import { zonedTime } from "@/lib/report/zoned-time";
import type { Stretch } from "@/lib/services/log/query-waiting";
import { KIND_LABELS, OUTCOME_LABELS } from "../../_components/labels";
import { DecideDialogs } from "./decide-dialogs";
import { MINOR, type Setting } from "./setting";

/** A decision names rows by the unit's clock, so those that share a reading are ticked together. */
const readingOf = ({ row }: Waiting): number => row.time;

export function StretchCard({ stretch, ...setting }: Setting & { stretch: Stretch }): ReactNode {
  const { device, rows, sessions } = stretch;
  const { timeZone, mayEdit } = setting;
  const selection = useSelection<Waiting>({ atHand: rows, withAll: (run) => run(rows) }, readingOf);
  const [date, first] = zonedTime(rows[0]!.time, timeZone).split(" ");
  const clock = (time: number): string => zonedTime(time, timeZone).replace(`${date} `, "");
  const name = `${device}, ${date} ${first}${rows.length > 1 ? ` to ${clock(rows.at(-1)!.time)}` : ""}`;

  return (
    <Card flush title={name} description={`${plural(rows.length, "row")} waiting`}>
      <div className="grid xl:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="min-w-0">
          {mayEdit && (
            <SelectionBar
              selection={selection}
              count={rows.length}
              actions={(chosen) => <DecideDialogs {...setting} stretch={stretch} chosen={chosen} />}
            />
          )}
          <Table label={`Waiting rows of ${name}`}>
            <thead>
              <tr>
                {mayEdit && (
                  <Th className="w-0">
                    <span className="sr-only">Selected</span>
                  </Th>
                )}
                <Th>Time</Th>
                <Th>Attempt and its source</Th>
                <Th>Why it waits</Th>
              </tr>
            </thead>
            <tbody>
              {rows.map((each, at) => {
                const { row, time, cause } = each;
                const own = [row.subject, row.instance, row.kind, row.transaction].filter(Boolean).join(", ");
                return (
                  <tr key={at} className="align-top hover:bg-slate-50">
                    {mayEdit && <RowTick selection={selection} row={each} name={`line ${row.line} of ${row.file}`} />}
                    <Td className="whitespace-nowrap tabular-nums">
                      <p>{clock(time)}</p>
                      {time !== row.time && <p className={MINOR}>unit: {clock(row.time)}</p>}
                    </Td>
                    <Td>
                      <p>
                        {OUTCOME_LABELS[row.outcome]}
                        {row.durationMs !== null && ` in ${milliseconds(row.durationMs)}`}
                        {own && <span className="text-slate-600"> ({own})</span>}
                      </p>
                      <p className={`${MINOR} wrap-anywhere`}>
                        {row.file}, line {row.line}
                      </p>
                    </Td>
                    <Td>{WAIT_CAUSES[cause]}</Td>
                  </tr>
                );
              })}
            </tbody>
          </Table>
        </div>
        <NearestSessions sessions={sessions} clock={clock} />
      </div>
    </Card>
  );
}

function NearestSessions({ sessions, clock }: { sessions: Held[]; clock: (time: number) => string }): ReactNode {
  return (
    <div className="border-t px-5 py-3 tabular-nums xl:border-l">
      <h3 className="text-xs font-medium text-slate-600">Nearest sessions on this unit</h3>
      {sessions.length === 0 && <p className="mt-2">None has been started on a unit of this name.</p>}
      {sessions.map(({ subject, start, end, steps }, at) => (
        <div key={at} className="mt-2">
          <p>
            <span className="font-medium">{subject}</span> {clock(start)} to{" "}
            {clock(end).replace(clock(start).slice(0, -8), "")}
          </p>
          <ul className={MINOR}>
            {steps.map(
              ({ kind, instance, transaction, end }, at) =>
                kind && (
                  <li key={at}>
                    {KIND_LABELS[kind]} {transaction} {instance}, until {clock(end).slice(-8)}
                  </li>
                ),
            )}
          </ul>
        </div>
      ))}
    </div>
  );
}

import type { ReactNode } from "react";
import { RadioField } from "@/app/_components/form/choice-fields";
import { FormDialog, ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { NumberField } from "@/app/_components/form/number-fields";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import type { StationEntry } from "@/lib/protocol/campaign";
import { attemptOfEntry } from "@/lib/protocol/counting/cover-entries";
import { isLate } from "@/lib/protocol/counting/transactions";
import { doneIn } from "@/lib/protocol/station/visit";
import { signed } from "@/lib/report/zoned-time";
import { OUTCOME_LABELS } from "../../log/_components/labels";
import { clockTime, describePlace, describeResult, describeTransaction } from "./labels";
import type { Station } from "./use-station";

const OUTCOME_CHOICES = Object.entries(OUTCOME_LABELS).map(([value, label]) => ({ value, label }));

function Corrections({
  station: { view },
  entry,
  at,
}: {
  station: Station;
  entry: StationEntry;
  at: number;
}): ReactNode {
  const { campaignId, sessionId, rows, state } = view;
  const target = { campaignId, sessionId, entryId: rows[at]!.id, version: rows[at]!.version };
  const { outcome, durationMs } = entry;
  const name = describePlace(entry);
  return (
    <>
      {at === rows.length - 1 && state === "under-way" && (
        <ReasonDialog
          service="correctEntry"
          trigger={rowTrigger("Remove", name)}
          title="Remove the last entry"
          description={`${name}. Only for an attempt that was never made.`}
          defaultValues={{ ...target, after: null }}
        />
      )}
      <FormDialog
        service="correctEntry"
        trigger={rowTrigger("Correct", name)}
        title="Correct an entry"
        description={name}
        defaultValues={{ ...target, after: { outcome, durationMs } }}
      >
        <RadioField name="after.outcome" label="Outcome" choices={OUTCOME_CHOICES} />
        {durationMs !== null && <NumberField name="after.durationMs" label="Duration in milliseconds" />}
        <TextAreaField name="reason" label="Reason" hint="It is kept in the history, with the entry as it was." />
      </FormDialog>
    </>
  );
}

export function EntriesCard({ station, mayRun }: { station: Station; mayRun: boolean }): ReactNode {
  const { visit, view, outbox } = station;
  const { plan } = visit.campaign;
  const { recording, corrections } = visit.run;
  const saved = doneIn(view.visit!).length;
  const rows = doneIn(visit).map((entry, at) => (
    <tr key={describePlace(entry)}>
      <Td className="tabular-nums">{clockTime(entry.at, plan.timeZone)}</Td>
      <Td>{recording === "station" ? describePlace(entry) : describeTransaction(entry)}</Td>
      <Td>
        {recording === "station" ? describeResult(entry) : "In the device's log"}{" "}
        {isLate(attemptOfEntry(entry), plan) && <Badge tone="warning">Late</Badge>}
      </Td>
      <Td className="h-12 py-0! text-right! whitespace-nowrap [&_button]:h-11">
        {at >= saved ? (
          <Badge tone="info">Not saved yet</Badge>
        ) : (
          mayRun &&
          recording === "station" &&
          outbox.waiting.length === 0 && <Corrections station={station} entry={entry} at={at} />
        )}
      </Td>
    </tr>
  ));

  return (
    <>
      <Card title="Entries" description={rows.length === 0 ? "None so far." : "The latest is first."} flush>
        {rows.length > 0 && (
          <Table label="Entries">
            <thead>
              <tr>
                <Th>Time</Th>
                <Th>Step</Th>
                <Th>Outcome</Th>
                <Th>
                  <span className="sr-only">Actions</span>
                </Th>
              </tr>
            </thead>
            <tbody>{rows.reverse()}</tbody>
          </Table>
        )}
      </Card>
      {corrections.length > 0 && (
        <Card title="Corrections">
          <ul className="flex flex-col gap-3">
            {corrections.map((correction, at) => (
              <li key={at} className="wrap-anywhere">
                {describePlace(correction.before)}: {describeResult(correction.before)} →{" "}
                {correction.after ? describeResult(correction.after) : "removed"}
                <p className="text-slate-600">
                  {correction.reason} ({signed(correction, plan.timeZone)})
                </p>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { FormDialog, ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { NumberField } from "@/app/_components/form/number-fields";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { ActionsTd, ActionsTh, Table, Td, Th } from "@/app/_components/table/table";
import { formatCount, plural } from "@/lib/formats/numbers";
import { describeOffset } from "@/lib/protocol/placing/clock";
import { zonedTime } from "@/lib/report/zoned-time";
import type { OffsetView } from "@/lib/services/log/list-waiting-rows";
import type { UnitRows } from "@/lib/services/log/query-waiting";
import { MINOR, type Setting } from "./setting";

export function UnitClocks({
  units,
  offsets,
  ...setting
}: Setting & { units: UnitRows[]; offsets: OffsetView[] }): ReactNode {
  return (
    <Table label="Units and their clocks">
      <thead>
        <tr>
          <Th>Unit</Th>
          <Th>Clock</Th>
          <Th numeric>By session</Th>
          <Th numeric>By hand</Th>
          <Th numeric>Waiting</Th>
          {setting.mayEdit && <ActionsTh />}
        </tr>
      </thead>
      <tbody>
        {units.map((unit) => {
          const own = offsets.filter(({ device }) => device === unit.device);
          return (
            <tr key={unit.device} className="bg-white align-top">
              <Td>
                <p className="font-medium wrap-anywhere">{unit.device}</p>
                <p className={MINOR}>{plural(unit.sessions, "session")}</p>
                {unit.unloggedSteps > 0 && <p className={MINOR}>{plural(unit.unloggedSteps, "step")} without a row</p>}
              </Td>
              <Td>
                {own.length === 0 && <p>No offset</p>}
                {own.map((offset) => (
                  <Offset key={offset.id} {...setting} offset={offset} />
                ))}
                {unit.suggestion && <p className={`${MINOR} mt-1 max-w-96`}>{describeSuggestion(unit, setting)}</p>}
              </Td>
              <Td numeric>{formatCount(unit.bySession)}</Td>
              <Td numeric>{formatCount(unit.byHand)}</Td>
              <Td numeric>{formatCount(unit.waiting)}</Td>
              {setting.mayEdit && (
                <ActionsTd>
                  <OffsetDialog {...setting} unit={unit} />
                </ActionsTd>
              )}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

const since = (from: number | string | null, timeZone: string): string =>
  from === null ? "" : ` from ${zonedTime(new Date(from).getTime(), timeZone)}`;

function describeSuggestion({ suggestion }: UnitRows, { timeZone }: Setting): string {
  const { aheadSeconds, from, filled, filledNow, steps } = suggestion!;
  return `If it is ${describeOffset(aheadSeconds)}${since(from, timeZone)}, ${filled} of ${plural(steps, "step")} tried would have a row, against ${filledNow} now.`;
}

function Offset({ offset, campaignId, timeZone, mayEdit }: Setting & { offset: OffsetView }): ReactNode {
  const name = describeOffset(offset.aheadSeconds) + since(offset.from, timeZone);
  return (
    <div className="flex items-start gap-2">
      <div>
        <p>{name}</p>
        <p className={`${MINOR} wrap-anywhere`}>“{offset.reason}”</p>
      </div>
      {mayEdit && (
        <div className="-my-1.5">
          <ReasonDialog
            trigger={rowTrigger("Remove", `${offset.device} ${name}`)}
            title={`Remove this offset of ${offset.device}?`}
            description={`${name}. Its rows are placed again.`}
            service="removeClockOffset"
            defaultValues={{ campaignId, offsetId: offset.id }}
          />
        </div>
      )}
    </div>
  );
}

function OffsetDialog({ unit, ...setting }: Setting & { unit: UnitRows }): ReactNode {
  const { campaignId, timeZone } = setting;
  const { device, suggestion } = unit;
  const from = suggestion?.from ? zonedTime(suggestion.from, timeZone).replace(" ", "T") : "";
  return (
    <FormDialog
      trigger={rowTrigger("Set offset", device)}
      title={`Set the clock offset of ${device}`}
      description={`Compare the unit’s clock with the lab’s, if it has not been set since. ${suggestion ? describeSuggestion(unit, setting) : ""}`}
      service="setClockOffset"
      defaultValues={{ campaignId, device, aheadSeconds: suggestion?.aheadSeconds, from }}
    >
      <NumberField
        name="aheadSeconds"
        label="Seconds ahead"
        hint="Negative for a clock that is behind. An hour is 3600."
      />
      <TextField
        name="from"
        type="datetime-local"
        label="From"
        optional
        hint="As the unit’s clock showed it. Leave it empty unless the clock changed during the test."
      />
      <TextAreaField name="reason" label="Reason" hint="The report gives it." />
    </FormDialog>
  );
}

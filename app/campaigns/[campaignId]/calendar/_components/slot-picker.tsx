"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { FieldRow } from "@/app/_components/form/form-layout";
import { type CallFailure, callService } from "@/app/_components/services/call-service";
import { Alert } from "@/app/_components/ui/alert";
import { Button } from "@/app/_components/ui/button";
import { Link } from "@/app/_components/ui/link";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Booking, VisitKind } from "@/lib/protocol/scheduling/diary";
import { dateSchema } from "@/lib/protocol/scheduling/hours";
import { dayAndClock } from "@/lib/protocol/scheduling/wording";
import { availabilityHref, calendarHref, scheduleHref } from "./address";
import { LabelledInput, LabelledSelect } from "./controls";
import { OverrideForm } from "./override-form";
import { SlotList } from "./slot-list";
import { useSlots } from "./use-slots";

/** What the calendar's dialogs know of the page behind them. */
export interface CalendarContext {
  campaignId: string;
  timeZone: string;
  view: "day" | "week";
  /** The day shown, or today if that is later. */
  firstDate: string;
  closeHref: string;
  stations: { id: string; name: string }[];
  mayOverride: boolean;
}

interface SlotPickerProps {
  context: CalendarContext;
  subject: string;
  kind: VisitKind;
  moving?: { sessionId: string; version: number };
}

/** Books a visit or moves a session, and then shows its day. */
export function SlotPicker({ context, subject, kind, moving }: SlotPickerProps): ReactNode {
  const { campaignId, timeZone, view, stations } = context;
  const router = useRouter();
  const [date, setDate] = useState(context.firstDate);
  const [stationId, setStationId] = useState<string | null>(null);
  const [picked, setPicked] = useState<Booking>();
  const [busy, setBusy] = useState(false);
  const [refusals, setRefusals] = useState<string[]>([]);
  const answer = useSlots(
    { campaignId, subject, kind, date, stationId, sessionId: moving?.sessionId },
    refusals.length,
  );
  const { runs, next } = answer?.result ?? {};
  // A choice lasts only as long as the list that it was made from.
  const chosen = runs?.flatMap(({ slots }) => slots).find((slot) => slot === picked);
  const verb = moving ? "Move" : "Book";
  const describe = (slot: Booking): string =>
    `${dayAndClock(slot.start, timeZone)}, at ${stations.find(({ id }) => id === slot.stationId)?.name}`;

  async function send(
    slot: Pick<Booking, "stationId" | "start">,
    overrideReason = "",
  ): Promise<CallFailure | undefined> {
    const place = { campaignId, stationId: slot.stationId, start: new Date(slot.start).toISOString(), overrideReason };
    const { error } = await (moving
      ? callService("moveSession", { ...place, ...moving })
      : callService("bookSession", { ...place, subject, kind }));
    if (error) return error;
    router.replace(calendarHref(campaignId, { view, date: Day.at(slot.start, timeZone).date }), { scroll: false });
    router.refresh();
  }

  async function take(slot: Booking): Promise<void> {
    setBusy(true);
    const error = await send(slot);
    if (!error) return;
    setBusy(false);
    setRefusals([...refusals, error.message]);
  }

  return (
    <>
      <FieldRow>
        <LabelledInput
          label="Day"
          type="date"
          defaultValue={date}
          onChange={({ target }) => dateSchema.safeParse(target.value).success && setDate(target.value)}
        />
        <LabelledSelect
          label="Station"
          value={stationId ?? ""}
          onChange={({ target }) => setStationId(target.value || null)}
        >
          <option value="">Any</option>
          {stations.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </LabelledSelect>
      </FieldRow>
      {!answer && <Alert tone="neutral" title="Looking for slots…" />}
      {answer?.error && <Alert tone="bad" title={answer.error.message} />}
      {next === null && (
        <Alert tone="warning" title={`No ${moving ? "other " : ""}slot from this day on keeps every rule.`}>
          Try an earlier day,{" "}
          <Link href={availabilityHref(campaignId, subject)} className="link underline">
            change when {subject} can come
          </Link>
          , or{" "}
          <Link href={scheduleHref(campaignId, { subject, move: "1" })} className="link underline">
            move all their coming sessions
          </Link>
          .
        </Alert>
      )}
      {next && (
        <Alert
          title={`Next good slot: ${describe(next)}`}
          action={
            <Button size="small" variant={chosen ? "secondary" : "primary"} busy={busy} onClick={() => take(next)}>
              {moving ? "Move there" : "Book it"}
            </Button>
          }
        />
      )}
      {runs && <SlotList runs={runs} timeZone={timeZone} chosen={chosen} onChoose={setPicked} />}
      {refusals.length > 0 && <Alert tone="bad" title={refusals.at(-1)!} />}
      {chosen && (
        <div className="flex items-center justify-end gap-3">
          <p className="text-slate-600">
            {describe(chosen)}, on {chosen.serial}
          </p>
          <Button variant="primary" busy={busy} onClick={() => take(chosen)}>
            {moving ? "Move to" : "Book"} this slot
          </Button>
        </div>
      )}
      {context.mayOverride && (
        <OverrideForm day={Day.on(date, timeZone)} stations={stations} verb={verb} onSubmit={send} />
      )}
    </>
  );
}

import { Ban } from "lucide-react";
import type { ReactNode } from "react";
import type { ResultOf } from "@/app/_components/services/call-service";
import type { Booking } from "@/lib/protocol/scheduling/diary";
import { clockOf } from "@/lib/protocol/scheduling/wording";
import { clockRange } from "./labels";

interface SlotListProps {
  runs: ResultOf<"listSlots">["runs"];
  timeZone: string;
  chosen: Booking | undefined;
  onChoose: (slot: Booking) => void;
}

/** A day's starting times. A stretch of bad ones is one line, which says why. */
export function SlotList({ runs, timeZone, chosen, onChoose }: SlotListProps): ReactNode {
  if (runs.length === 0) return <p className="text-slate-600">The lab has no opening hours left on this day.</p>;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium">Start</legend>
      <div className="flex flex-wrap gap-1.5">
        {runs.map(({ why, slots }) => {
          const [start, end] = [slots[0]!.start, slots.at(-1)!.start];
          return why ? (
            <label
              key={start}
              className="flex w-full gap-2 rounded-md bg-slate-100 px-2.5 py-1.5 text-[13px]/5 text-slate-700"
            >
              <input type="radio" name="slot" disabled className="sr-only" />
              <Ban className="mt-0.5 size-4 shrink-0" />
              <span className="w-22 shrink-0 font-medium tabular-nums">
                {start === end ? clockOf(start, timeZone) : clockRange({ start, end }, timeZone)}
              </span>{" "}
              {why}
            </label>
          ) : (
            slots.map((slot) => (
              <label
                key={slot.start}
                className="relative w-18 rounded-md border border-slate-300 py-2 text-center tabular-nums outline-offset-2 outline-accent hover:bg-slate-50 has-checked:border-accent has-checked:bg-accent has-checked:font-semibold has-checked:text-white has-focus-visible:outline-2"
              >
                <input
                  type="radio"
                  name="slot"
                  checked={chosen?.start === slot.start}
                  onChange={() => onChoose(slot)}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                />
                {clockOf(slot.start, timeZone)}
              </label>
            ))
          );
        })}
      </div>
    </fieldset>
  );
}

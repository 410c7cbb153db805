// Drawn from its data, which costs the server far less than an element for each of a week's sessions.
"use client";

import clsx from "clsx";
import { uniqBy } from "es-toolkit";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/ui/link";
import { plural } from "@/lib/formats/numbers";
import type { CalendarDay } from "@/lib/services/calendar/get-calendar-days";
import type { StationView } from "@/lib/services/calendar/records";
import { calendarHref } from "./address";
import { dateInWords } from "./labels";
import { Lane, type LaneLook } from "./lane";
import { timeScale } from "./time-scale";

interface CalendarGridProps {
  campaignId: string;
  timeZone: string;
  date: string;
  today: string;
  days: CalendarDay[];
  stations: StationView[];
  stranded: Set<string>;
}

/** One day with a column for each station, or a week in which each day has a narrow lane for each. */
export function CalendarGrid({
  campaignId,
  timeZone,
  date,
  today,
  days,
  stations,
  stranded,
}: CalendarGridProps): ReactNode {
  const compact = days.length > 1;
  const scale = timeScale(days, timeZone);
  const hrefOf = (session: string): string =>
    calendarHref(campaignId, { view: compact ? "week" : "day", date, session });
  const look: LaneLook = { scale, timeZone, compact, stranded, hrefOf };
  const inUse = stations.map(({ id, name, serial, evaluator }) => ({
    id,
    name,
    detail: `${serial ?? "No unit"} · ${evaluator ?? "No evaluator"}`,
  }));
  const former = days.flatMap(({ sessions }) =>
    sessions.map(({ stationId, station }) => ({ id: stationId, name: station, detail: "No longer in use" })),
  );
  const places = uniqBy([...inUse, ...former], ({ id }) => id);

  return (
    <div role="group" aria-label="Sessions" tabIndex={0} className="flex overflow-x-auto border-t -outline-offset-2">
      <div aria-hidden className="sticky left-0 z-10 w-14 shrink-0 bg-white pt-14">
        {scale.hours.map((hour) => (
          <div
            key={hour}
            style={{ height: scale.hourHeight }}
            className="border-t pt-1 pr-2 text-right text-xs text-slate-600 tabular-nums"
          >
            {String(hour).padStart(2, "0")}:00
          </div>
        ))}
      </div>
      {compact
        ? days.map((day) => {
            const idle = day.openings.length + day.sessions.length === 0;
            return (
              <Column
                key={day.date}
                width={idle ? 64 : Math.max(96, 54 * places.length)}
                grows={!idle}
                title={
                  <Link
                    href={calendarHref(campaignId, { date: day.date })}
                    aria-current={day.date === today ? "date" : undefined}
                    className="link aria-[current]:underline"
                  >
                    {dateInWords(day.date).split(" ", 2).join(" ")}
                  </Link>
                }
                detail={idle ? "Closed" : plural(day.sessions.length, "session")}
              >
                {(idle ? places.slice(0, 1) : places).map(({ id, name }) => (
                  <Lane key={id} day={day} stationId={id} label={`${name}, ${dateInWords(day.date)}`} look={look} />
                ))}
              </Column>
            );
          })
        : places.map(({ id, name, detail }) => (
            <Column key={id} width={200} grows title={name} detail={detail}>
              <Lane day={days[0]!} stationId={id} label={name} look={look} />
            </Column>
          ))}
    </div>
  );
}

interface ColumnProps {
  width: number;
  grows: boolean;
  title: ReactNode;
  detail: string;
  children: ReactNode;
}

function Column({ width, grows, title, detail, children }: ColumnProps): ReactNode {
  return (
    <div style={{ width }} className={clsx("shrink-0 border-l border-slate-300", grows && "grow")}>
      <div className="h-14 px-2 pt-2.5">
        <h3 className="truncate font-semibold">{title}</h3>
        <p className="truncate text-xs text-slate-600">{detail}</p>
      </div>
      <div className="flex">{children}</div>
    </div>
  );
}

import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/ui/button";
import { Link } from "@/app/_components/ui/link";
import { plural } from "@/lib/formats/numbers";
import { Day } from "@/lib/protocol/scheduling/day";
import type { CalendarDay } from "@/lib/services/calendar/get-calendar-days";
import { calendarHref } from "./address";
import { DateInput } from "./date-input";
import { dateInWords } from "./labels";

interface ToolbarProps {
  campaignId: string;
  view: "day" | "week";
  date: string;
  days: CalendarDay[];
  /** The date of the first session that is still to come. */
  nextDate: string | null;
}

export function Toolbar({ campaignId, view, date, days, nextDate }: ToolbarProps): ReactNode {
  const step = (by: number): string =>
    calendarHref(campaignId, { view, date: Day.on(date, "UTC").plus(by * days.length).date });
  const count = days.flatMap(({ sessions }) => sessions).length;
  const closed = days.every(({ openings }) => openings.length === 0);
  return (
    <div className="flex flex-wrap items-center gap-2 px-5 py-3">
      <div className="mr-auto">
        <h2 className="text-[15px]/6 font-semibold">
          {view === "week" && "Week of "}
          {dateInWords(days[0]!.date)}
        </h2>
        <p className="text-[13px]/5 text-slate-600">
          {closed && count === 0 ? "Closed" : plural(count, "session")}
          {count === 0 && nextDate && (
            <>
              {" · "}
              <Link href={calendarHref(campaignId, { view, date: nextDate })} className="link underline">
                Next session: {dateInWords(nextDate)}
              </Link>
            </>
          )}
        </p>
      </div>
      <ButtonLink href={step(-1)} icon={ChevronLeft}>
        <span className="sr-only">Previous {view}</span>
      </ButtonLink>
      <DateInput name="date" label="Date shown" date={date} />
      <ButtonLink href={step(1)} icon={ChevronRight}>
        <span className="sr-only">Next {view}</span>
      </ButtonLink>
      <ButtonLink href={calendarHref(campaignId, { view })}>{view === "day" ? "Go to today" : "This week"}</ButtonLink>
      <nav aria-label="View" className="flex rounded-md bg-slate-100 p-0.5">
        {(["day", "week"] as const).map((each) => (
          <Link
            key={each}
            href={calendarHref(campaignId, { view: each, date })}
            aria-current={each === view ? "true" : undefined}
            className="rounded px-3 py-1.5 font-medium text-slate-600 aria-[current]:bg-white aria-[current]:text-slate-900 aria-[current]:shadow-xs"
          >
            {each === "day" ? "Day" : "Week"}
          </Link>
        ))}
      </nav>
    </div>
  );
}

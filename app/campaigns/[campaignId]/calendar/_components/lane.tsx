import clsx from "clsx";
import { Check, type LucideIcon, Play, TriangleAlert, UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/ui/link";
import { clockOf } from "@/lib/protocol/scheduling/wording";
import type { CalendarDay, SessionView } from "@/lib/services/calendar/get-calendar-days";
import { clockRange, KIND_LABELS, STATE_LABELS } from "./labels";
import type { TimeScale } from "./time-scale";

const STATE_ICONS: Partial<Record<SessionView["state"], LucideIcon>> = {
  "checked-in": UserCheck,
  "under-way": Play,
  done: Check,
};

export interface LaneLook {
  scale: TimeScale;
  timeZone: string;
  /** In the week there is room for the code alone. */
  compact: boolean;
  stranded: Set<string>;
  hrefOf: (sessionId: string) => string;
}

/** One station on one day. What is not painted white is closed. */
export function Lane({
  day,
  stationId,
  label,
  look,
}: {
  day: CalendarDay;
  stationId: string;
  label: string;
  look: LaneLook;
}): ReactNode {
  const { scale, timeZone, compact } = look;
  const here = (each: { stationId: string }): boolean => each.stationId === stationId;
  return (
    <div
      role="group"
      aria-label={label}
      className="relative flex-1 basis-0 overflow-hidden border-l border-slate-100 bg-slate-200/70 first:border-l-0"
    >
      {day.openings.map((span) => (
        <div key={span.start} style={scale.place(span)} className="absolute inset-x-0 bg-white" />
      ))}
      {scale.hours.map((hour) => (
        <div key={hour} style={{ height: scale.hourHeight }} className="relative border-t" />
      ))}
      {day.taken.filter(here).map((span, at) => (
        <p
          key={at}
          style={scale.place(span)}
          title="In use for another campaign"
          className="absolute inset-x-0.5 truncate rounded border border-dashed border-slate-400 bg-slate-100 px-1.5 text-xs/6 text-slate-700"
        >
          <span className={clsx(compact && "sr-only")}>{clockRange(span, timeZone)} Another campaign</span>
        </p>
      ))}
      {day.sessions.filter(here).map((session) => (
        <Block key={session.id} session={session} look={look} />
      ))}
    </div>
  );
}

function Block({ session, look }: { session: SessionView; look: LaneLook }): ReactNode {
  const { scale, timeZone, compact } = look;
  const { id, subject, kind, state, start } = session;
  const stranded = look.stranded.has(id);
  const Icon = stranded ? TriangleAlert : STATE_ICONS[state];
  const status = stranded ? "To rebook" : STATE_LABELS[state];
  const label = `${clockOf(start, timeZone)} ${subject} ${KIND_LABELS[kind]}, ${status.toLowerCase()}`;
  return (
    <Link
      href={look.hrefOf(id)}
      scroll={false}
      aria-label={label}
      title={label}
      style={scale.place(session)}
      className={clsx(
        "absolute inset-x-0.5 flex overflow-hidden rounded border-b-2 border-white text-xs/6.5 whitespace-nowrap -outline-offset-2 hover:brightness-95",
        compact ? "justify-center gap-0.5" : "gap-2 px-2",
        stranded
          ? "bg-amber-100 text-amber-950"
          : state === "done"
            ? "bg-slate-200 text-slate-800"
            : kind === "verification"
              ? "bg-blue-100 text-blue-950"
              : "bg-indigo-200 text-indigo-950",
      )}
    >
      {!compact && <span className="tabular-nums">{clockOf(start, timeZone)}</span>}
      <span className="truncate font-semibold">{subject}</span>
      {!compact && <span className="flex-1 truncate">{KIND_LABELS[kind]}</span>}
      {Icon && <Icon className="mt-1.5 size-3.5 shrink-0" />}
      {Icon && !compact && status}
    </Link>
  );
}

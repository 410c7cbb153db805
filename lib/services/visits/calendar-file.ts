import { type CalendarEvent, writeIcs } from "@/lib/formats/ics";
import { downloadName } from "@/lib/services/download-name";
import type { Visit } from "./records";

type Wording = Pick<CalendarEvent, "summary" | "description">;

export function calendarFile(title: string, visits: Visit[], word: (visit: Visit) => Wording): File {
  const events = visits.map((visit): CalendarEvent => {
    const { id, version, startsAt: start, endsAt: end, station: location, state } = visit;
    const cancelled = state === "cancelled" || state === "no-show";
    const { summary, description } = word(visit);
    // Some calendars show a cancelled event like any other.
    const shown = cancelled ? `Cancelled: ${summary}` : summary;
    return { id, sequence: version - 1, start, end, location, cancelled, summary: shown, description };
  });
  const type = "text/calendar; charset=utf-8";
  return new File([writeIcs(events, new Date())], downloadName(title, "sessions.ics"), { type });
}

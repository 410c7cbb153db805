import ical, { ICalEventStatus } from "ical-generator";
import { withVisibleText } from "./visible-text";

export interface CalendarEvent {
  /** The same in every file, so that a calendar updates the event and does not add it again. */
  id: string;
  /** Rises with each change. */
  sequence: number;
  start: Date;
  end: Date;
  summary: string;
  location: string;
  description: string;
  cancelled: boolean;
}

/** An iCalendar file (RFC 5545). Times are in UTC, which every calendar shows on its owner's clock. */
export function writeIcs(events: CalendarEvent[], stamp: Date): string {
  const calendar = ical({
    prodId: { company: "Upperbound", product: "Sessions", language: "EN" },
    events: events.map(({ cancelled, summary, location, description, ...event }) => ({
      ...event,
      // The format forbids control characters.
      ...withVisibleText({ summary, location, description }),
      stamp,
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  return `${calendar.toString()}\r\n`;
}

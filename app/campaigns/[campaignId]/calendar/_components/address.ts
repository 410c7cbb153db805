import { createSerializer, parseAsBoolean, parseAsString, parseAsStringLiteral } from "nuqs/server";

/** The calendar's state in the URL. `book` is a person's code, or empty to choose one. */
export const CALENDAR_PARSERS = {
  view: parseAsStringLiteral(["day", "week"] as const).withDefault("day"),
  date: parseAsString,
  session: parseAsString,
  book: parseAsString,
};

/** `stranded` stands for the people whose sessions can no longer take place as booked. */
export const SCHEDULE_PARSERS = {
  from: parseAsString,
  subject: parseAsString,
  move: parseAsString,
  stranded: parseAsBoolean,
};

const calendarQuery = createSerializer(CALENDAR_PARSERS);
const scheduleQuery = createSerializer(SCHEDULE_PARSERS);

export type CalendarAddress = Parameters<typeof calendarQuery>[1];

export function calendarHref(campaignId: string, address: CalendarAddress = {}): string {
  return calendarQuery(`/campaigns/${campaignId}/calendar`, address);
}

export function scheduleHref(campaignId: string, address: Parameters<typeof scheduleQuery>[1] = {}): string {
  return scheduleQuery(`/campaigns/${campaignId}/calendar/schedule`, address);
}

export function availabilityHref(campaignId: string, subject: string): string {
  return `${calendarHref(campaignId)}/settings?${new URLSearchParams({ "availability.q": subject })}#availability`;
}

import type { Plan } from "../plan";
import type { Span } from "./day";
import type { Availability, Calendar } from "./hours";

/** A combined visit enrols and verifies: a profile's single visit, or each visit of a ToE that keeps no references. */
export const VISIT_KINDS = ["enrolment", "verification", "combined"] as const;
export type VisitKind = (typeof VISIT_KINDS)[number];

/** A session that stands: booked, under way or done. */
export interface Booking extends Span {
  subject: string;
  kind: VisitKind;
  stationId: string;
  /** Of the device unit. */
  serial: string;
  /** When it really ended, once it has. */
  endedAt?: number | null;
}

/** What the log and the station's entries show of a person. */
export interface Tested {
  /** Failed means that they tried, and no instance is enrolled. */
  enrolment: "none" | "failed" | "done";
  /** Counted mated transactions. */
  transactions: number;
  /** The time of their latest enrolment or counted transaction, and the device that they enrolled on. */
  latest: number | null;
  serial: string;
}

/** An active member of the crew. */
export interface Participant {
  subject: string;
  /** Empty means the plan's. */
  instances: string[];
  availability: Availability;
  tested: Tested;
}

/** Everything that scheduling reads, as plain data. */
export interface Diary {
  plan: Plan;
  calendar: Calendar;
  /** `serial` is the unit that stands there. */
  stations: { id: string; serial: string | null }[];
  /** The serial numbers of the units that are not retired. */
  units: string[];
  people: Participant[];
  bookings: Booking[];
  /** Other campaigns' sessions, with this campaign's code for the person if they are in both. */
  elsewhere: (Span & { stationId: string; serial: string; subject: string | null })[];
}

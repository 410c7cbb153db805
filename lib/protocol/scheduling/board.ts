import { earliestAfter } from "../gap";
import { type Day, fitsIn, type Span } from "./day";
import type { Booking, Diary, Participant, VisitKind } from "./diary";
import { Holds } from "./holds";
import { Occupancy } from "./occupancy";
import { durationOf, isPast, type VisitPlan, visitPlanOf, visitsToBook } from "./visits";

export type Obstacle =
  | "past"
  | "closed"
  | "person-busy"
  | "station-busy"
  | "no-unit"
  | "unit-busy"
  | "units-full"
  | "not-enrolled"
  | "already-enrolled"
  | "verifies-first"
  | "unavailable"
  | "cap"
  | "gap";

export interface Slot {
  subject: string;
  kind: VisitKind;
  stationId: string;
  start: number;
}

/** Where one person stands. */
export interface Standing extends Participant {
  visits: VisitPlan;
  /** Each with the instant from which the next may start. */
  bookings: (Booking & { ready: number })[];
  /** When the gap after their latest logged transaction ends. */
  readyAfterLog: number;
  /** The unit that holds their references, where the ToE keeps them so. */
  unit: string | null;
}

/** A diary, indexed to say quickly whether a slot keeps every rule. The booking form and the scheduler both ask it. */
export class Board {
  readonly people: Map<string, Standing>;
  readonly holdsReferences: boolean;
  private readonly taken = { people: new Occupancy(), stations: new Occupancy(), units: new Occupancy() };
  private readonly holds: Holds;

  constructor(readonly diary: Diary) {
    const { plan, people, bookings, elsewhere, units } = diary;
    this.holdsReferences = plan.toe.referenceStorage === "held-on-unit";
    this.holds = new Holds(plan.toe.unitCapacity ?? 1);
    this.people = new Map(
      people.map((person) => {
        const { subject, instances, tested } = person;
        const readyAfterLog = tested.latest === null ? -Infinity : earliestAfter(tested.latest, plan);
        const unit = this.holdsReferences && units.includes(tested.serial) ? tested.serial : null;
        return [subject, { ...person, visits: visitPlanOf(plan, instances), bookings: [], readyAfterLog, unit }];
      }),
    );
    for (const session of elsewhere) this.take(session);
    for (const booking of bookings.toSorted((a, b) => a.start - b.start)) this.add(booking);
    for (const person of this.people.values()) this.hold(person);
  }

  add(booking: Booking): void {
    const { plan, units } = this.diary;
    this.take(booking);
    const person = this.people.get(booking.subject);
    if (!person) return;
    // The transaction may come at the very end of one session and the very start of the next.
    person.bookings.push({ ...booking, ready: earliestAfter(booking.endedAt ?? booking.end, plan) });
    if (this.holdsReferences && units.includes(booking.serial)) person.unit ??= booking.serial;
    this.hold(person);
  }

  /** The kind of visit that the person needs next, and how many in all. */
  due(person: Standing): { kind: VisitKind; count: number } {
    const count = visitsToBook(person.visits, person, person.bookings);
    // An enrolment can be missed or cancelled after all the verifications were booked.
    const willVerify =
      count > 0 || person.bookings.some((each) => each.kind === "verification" && !isPast(each, person));
    const mustEnrol = willVerify && person.visits.kind === "verification" && !this.isEnrolledBy(person, Infinity);
    return mustEnrol ? { kind: "enrolment", count: count + 1 } : { kind: person.visits.kind, count };
  }

  /** The booking that a slot would be, and all that stands in its way. `day` is the slot's. */
  check({ subject, kind, stationId, start }: Slot, day: Day): { booking: Booking; obstacles: Obstacle[] } {
    const person = this.people.get(subject)!;
    const span = { start, end: start + durationOf(kind, this.diary.calendar) };
    const unit = this.unitFor(person, stationId, span);
    const verifying = kind !== "enrolment";
    // The board has no clock, so it is for the caller to say what is past.
    const found: Record<Exclude<Obstacle, "past">, boolean> = {
      closed: !fitsIn(day.openings(this.diary.calendar), span),
      "person-busy": !this.taken.people.isFree(subject, span),
      "station-busy": !this.taken.stations.isFree(stationId, span),
      "no-unit": unit === "no-unit",
      "unit-busy": unit === "unit-busy",
      "units-full": unit === "units-full",
      "not-enrolled": kind === "verification" && !this.isEnrolledBy(person, start),
      "already-enrolled": !verifying && this.isVerifiedBy(person, start),
      "verifies-first": !verifying && this.verifiesUnenrolled(person, start),
      unavailable: !fitsIn(day.windowsOf(person.availability), span),
      cap: verifying && visitsToBook(person.visits, person, person.bookings) === 0,
      gap: !this.keepsGap(person, kind, span),
    };
    const obstacles = (Object.keys(found) as (keyof typeof found)[]).filter((obstacle) => found[obstacle]);
    return {
      booking: { ...span, subject, kind, stationId, serial: typeof unit === "string" ? "" : unit.serial },
      obstacles,
    };
  }

  /** Enrolment may take several sessions close together. Every other pair of visits keeps the gap, in both directions. */
  private keepsGap({ bookings, readyAfterLog }: Standing, kind: VisitKind, { start, end }: Span): boolean {
    if (kind !== "enrolment" && start < readyAfterLog) return false;
    return bookings.every(
      (other) =>
        (kind === "enrolment" && other.kind === "enrolment") ||
        (other.start <= start ? other.ready <= start : earliestAfter(end, this.diary.plan) <= other.start),
    );
  }

  /** A session that is done stands for the enrolment until the log shows that it failed. A retired unit takes its references with it. */
  private isEnrolledBy({ tested, bookings, unit }: Standing, time: number): boolean {
    const isKept = (serial: string): boolean => !this.holdsReferences || serial === "" || serial === unit;
    if (tested.enrolment === "done" && isKept(tested.serial)) return true;
    return bookings.some(
      ({ kind, end, endedAt, serial }) =>
        kind !== "verification" && end <= time && isKept(serial) && (endedAt == null || tested.enrolment !== "failed"),
    );
  }

  private isVerifiedBy(person: Standing, time: number): boolean {
    const verified =
      person.tested.transactions > 0 || person.bookings.some(({ kind, start }) => kind !== "enrolment" && start < time);
    return verified && this.isEnrolledBy(person, time);
  }

  /** Whether a verification that is still to happen comes before `time`, with no enrolment before it. */
  private verifiesUnenrolled(person: Standing, time: number): boolean {
    return person.bookings.some(
      ({ kind, start, endedAt }) =>
        kind === "verification" && endedAt == null && start < time && !this.isEnrolledBy(person, start),
    );
  }

  private unitFor(
    person: Standing,
    stationId: string,
    span: Span,
  ): { serial: string } | "no-unit" | "unit-busy" | "units-full" {
    const { stations, units } = this.diary;
    const own = units.filter((serial) =>
      stations.some((station) => station.id === stationId && station.serial === serial),
    );
    // A unit that holds references goes to whichever station its person comes to.
    const candidates = !this.holdsReferences ? own : person.unit ? [person.unit] : [...new Set([...own, ...units])];
    if (candidates.length === 0) return "no-unit";
    const free = candidates.filter((serial) => this.taken.units.isFree(serial, span));
    if (free.length === 0) return "unit-busy";
    const held = this.holdsReferences && this.heldSpan(person, span);
    const serial = free.find((each) => !held || this.holds.hasRoom(each, person.subject, held));
    return serial === undefined ? "units-full" : { serial };
  }

  /** Until the last visit is booked, nobody knows when the references will be wiped. */
  private heldSpan(person: Standing, added?: Span): Span {
    const spans: Span[] = [
      ...person.bookings.filter(({ serial }) => serial === person.unit),
      ...(added ? [added] : []),
    ];
    const { latest, serial } = person.tested;
    if (latest !== null && serial === person.unit) spans.push({ start: latest, end: latest });
    const isOpen = this.due(person).count > (added ? 1 : 0);
    return {
      start: Math.min(...spans.map(({ start }) => start)),
      end: isOpen ? Infinity : Math.max(...spans.map(({ end }) => end)),
    };
  }

  private hold(person: Standing): void {
    if (person.unit) this.holds.set(person.unit, person.subject, this.heldSpan(person));
  }

  private take(session: Diary["elsewhere"][number]): void {
    if (session.subject !== null) this.taken.people.take(session.subject, session);
    this.taken.stations.take(session.stationId, session);
    this.taken.units.take(session.serial, session);
  }
}

import { eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { found, ServiceError } from "@/lib/platform/errors";
import { type Actor, can } from "@/lib/platform/permissions";
import { Board, type Slot } from "@/lib/protocol/scheduling/board";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Booking } from "@/lib/protocol/scheduling/diary";
import { nextGoodSlot } from "@/lib/protocol/scheduling/free-slots";
import { describeObstacles, OVERRIDABLE } from "@/lib/protocol/scheduling/obstacles";
import { dayAndClock } from "@/lib/protocol/scheduling/wording";
import { loadStations } from "@/lib/services/calendar/records";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { loadDiary, type StoredDiary } from "./load-diary";
import type { StoredSession } from "./records";

export const JUST_TAKEN =
  "The person, the station or the device unit has just been booked for that time. Choose another slot.";

/** The board on which one person's slot is checked. `sessionId` is being moved, and so is left off it. */
export async function loadBoard(
  db: Database,
  {
    campaignId,
    subject,
    kind,
    sessionId,
  }: { campaignId: string; sessionId?: string | null } & Pick<Slot, "subject" | "kind">,
  from: number,
): Promise<{ board: Board; diary: StoredDiary }> {
  const diary = await loadDiary(db, campaignId, new Date(Math.min(from, Date.now())));
  found(diary.members.get(subject), "The crew member");
  const board = new Board({ ...diary, bookings: diary.bookings.filter(({ id }) => id !== sessionId) });
  const person = board.people.get(subject);
  if (!person) throw new ServiceError("conflict", `${subject} is not an active member of the crew.`);
  if (kind === "verification" && person.visits.kind === "combined")
    throw new ServiceError("invalid", "Under this plan a person enrols and verifies in the same visit.");
  return { board, diary };
}

export async function refuseReasonNaming(
  db: Database,
  campaignId: string,
  memberId: string,
  reason: string,
): Promise<void> {
  if (reason) await refuseAnyName(db, campaignId, reason, eq(crewMembers.id, memberId));
}

type Request = Omit<Slot, "start"> & { campaignId: string; start: string; overrideReason: string; sessionId?: string };

interface Claim {
  booking: Booking;
  member: { memberId: string; personKey: string };
  /** The reason is null unless a rule was set aside. */
  override: Pick<StoredSession, "setAside" | "overrideReason">;
}

/** The booking that a slot gives, or a refusal that says why not and when the next good slot is. */
export async function claimSlot(tx: Database, actor: Actor, request: Request): Promise<Claim> {
  const { campaignId, subject, kind, stationId, overrideReason } = request;
  if (overrideReason && !can(actor, "campaign.manage-calendar"))
    throw new ServiceError("forbidden", "Only a lab manager may set a rule aside.");
  const start = Date.parse(request.start);
  const { board, diary } = await loadBoard(tx, request, start);
  const { plan } = diary;
  const names = new Map((await loadStations(tx, campaignId)).map(({ id, name }) => [id, name]));
  found(names.get(stationId), "The station");

  const day = Day.at(start, plan.timeZone);
  const { booking, obstacles } = board.check({ subject, kind, stationId, start }, day);
  if (day.date < Day.at(Date.now(), plan.timeZone).date) obstacles.unshift("past");
  const standing = obstacles.filter((obstacle) => !overrideReason || !OVERRIDABLE.includes(obstacle));
  if (standing.length > 0) {
    const next = nextGoodSlot(board, request, Math.max(start, Date.now()));
    const advice = next
      ? `The next good slot is ${dayAndClock(next.start, plan.timeZone)}, at ${names.get(next.stationId)}.`
      : "No later slot keeps every rule.";
    throw new ServiceError("conflict", `${describeObstacles(standing, plan)} ${advice}`);
  }

  const member = diary.members.get(subject)!;
  const overridden = obstacles.length > 0;
  if (overridden) await refuseReasonNaming(tx, campaignId, member.memberId, overrideReason);
  return {
    booking,
    member,
    override: { setAside: obstacles, overrideReason: overridden ? overrideReason : null },
  };
}

import { and, count, desc, isNotNull, max } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import type { VisitKind } from "@/lib/protocol/scheduling/diary";
import { type Stranding, strandingIn } from "@/lib/protocol/scheduling/stranded";
import { inCampaignSchema } from "@/lib/services/schemas";
import { comingIn, isComing } from "@/lib/services/sessions/bookings";
import { inOrderOfTime } from "@/lib/services/sessions/load-diary";
import { loadProgress } from "@/lib/services/visits/progress";

export interface BookingState {
  /** The active crew, each with the visit that they need next and the number still to book. */
  people: { subject: string; kind: VisitKind; count: number; verifyingKind: VisitKind }[];
  /** The starts of the first and the last session that are still to come. */
  coming: { count: number; first: number; last: number } | null;
  /** Coming sessions that can no longer take place as booked. */
  stranded: { id: string; serial: string; why: Stranding }[];
  /** The latest schedule that can still be undone. */
  batch: { id: string; count: number } | null;
}

export const getBookingState = defineRead({
  name: "get-booking-state",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId } }): Promise<BookingState> {
    const now = Date.now();
    const { setting, crew } = await loadProgress(db, campaignId);
    const coming = inOrderOfTime(crew.flatMap(({ diary }) => diary.bookings.filter((each) => isComing(each, now))));
    const strandingOf = strandingIn({ ...setting, people: crew.map(({ person }) => person) });
    const [batch] = await db
      .select({ id: sessions.batchId, count: count() })
      .from(sessions)
      .where(and(comingIn(campaignId), isNotNull(sessions.batchId)))
      .groupBy(sessions.batchId)
      .orderBy(desc(max(sessions.createdAt)))
      .limit(1);
    return {
      people: crew.map(({ person, due }) => ({
        subject: person.subject,
        ...due,
        verifyingKind: person.visits.kind,
      })),
      coming: coming[0] ? { count: coming.length, first: coming[0].start, last: coming.at(-1)!.start } : null,
      stranded: coming.flatMap((booking) => {
        const why = strandingOf(booking);
        return why ? { id: booking.id, serial: booking.serial, why } : [];
      }),
      batch: batch ? { id: batch.id!, count: batch.count } : null,
    };
  },
});

import { defineRead } from "@/lib/platform/service";
import { Day } from "@/lib/protocol/scheduling/day";
import { runsOn } from "@/lib/protocol/scheduling/day-slots";
import { nextGoodSlot } from "@/lib/protocol/scheduling/free-slots";
import { describeObstacles } from "@/lib/protocol/scheduling/obstacles";
import { loadStation } from "@/lib/services/calendar/records";
import { listSlotsSchema } from "@/lib/services/calendar/schemas";
import { loadVisit } from "@/lib/services/visits/records";
import { loadBoard } from "./claim-slot";

/** One day's slots for a visit, with what is in the way of each, and the first good one from that day on. */
export const listSlots = defineRead({
  name: "list-slots",
  input: listSlotsSchema,
  permission: "campaign.book",
  async run({ db, input }) {
    const { campaignId, subject, kind, date, stationId, sessionId } = input;
    if (stationId) await loadStation(db, { campaignId, stationId });
    const moving = sessionId ? await loadVisit({ tx: db, input: { campaignId, sessionId } }) : null;
    const now = Date.now();
    const { board, diary } = await loadBoard(db, input, now);
    const day = Day.on(date, diary.plan.timeZone);
    const stationIds = diary.stations.map(({ id }) => id).filter((id) => !stationId || id === stationId);
    const first = nextGoodSlot(board, { subject, kind }, Math.max(now, day.instant("00:00")));
    // On a full day, the first free slot is the one that the session would leave.
    const staysPut = first?.start === moving?.startsAt.getTime() && first?.stationId === moving?.stationId;
    return {
      runs: runsOn(board, day, { subject, kind }, stationIds, now).map(({ obstacles, slots }) => ({
        why: describeObstacles(obstacles, diary.plan),
        slots,
      })),
      next: first && staysPut ? nextGoodSlot(board, { subject, kind }, first.end) : first,
    };
  },
});

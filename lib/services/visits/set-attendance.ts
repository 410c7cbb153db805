import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { describeObstacle } from "@/lib/protocol/scheduling/obstacles";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { withoutClash } from "@/lib/services/sessions/bookings";
import { attendanceRefusal } from "./attendance";
import { isPassedByLog, loadProgress, ownObstacles } from "./progress";
import { isPaid, loadVisit, type Visit } from "./records";
import { setAttendanceSchema } from "./schemas";

const NOT_UNDONE = "The no-show cannot be undone.";

/** A no-show frees its place among the person's visits, which may have been filled since. */
async function refuseIfReplaced(tx: Database, visit: Visit): Promise<void> {
  const { setting, crew } = await loadProgress(tx, visit.campaignId);
  const own = crew.find(({ person }) => person.subject === visit.subject);
  if (!own) throw new ServiceError("conflict", `${NOT_UNDONE} ${visit.subject} is no longer in the active crew.`);
  if (isPassedByLog(own.person, visit)) return;
  const broken = ownObstacles(own, visit).find(
    (obstacle) => (obstacle === "cap" || obstacle === "gap") && !visit.setAside.includes(obstacle),
  );
  if (!broken) return;
  const why = describeObstacle(broken, setting.plan);
  throw new ServiceError("conflict", `${NOT_UNDONE} ${why} Cancel the booking that replaced it first.`);
}

/** Checks a person in, records that they did not come, or takes either back. */
export const setAttendance = defineWrite({
  name: "set-attendance",
  input: setAttendanceSchema,
  permission: "campaign.run-sessions",
  current: loadVisit,
  async run({ tx, input: { campaignId, state } }, visit) {
    const { id, subject, startsAt } = visit;
    const { timeZone } = (await loadCampaign(tx, campaignId)).plan;
    const refusal = attendanceRefusal(visit, state, new Date(), timeZone);
    if (refusal) throw new ServiceError("conflict", refusal);
    if (visit.state === "no-show") await refuseIfReplaced(tx, visit);
    if (await isPaid(tx, id))
      throw new ServiceError("conflict", `${subject} was paid for this session. Remove the payment first.`);

    await withoutClash(
      tx.update(sessions).set({ state }).where(eq(sessions.id, id)),
      `${NOT_UNDONE} Another session has taken its slot. Book ${subject} a new one.`,
    );
    return {
      result: { version: visit.version + 1 },
      audit: {
        record: { type: "session", id },
        before: { subject, startsAt, state: visit.state },
        after: { subject, startsAt, state },
      },
    };
  },
});

import { eq } from "drizzle-orm";
import { calls } from "@/db/schema/visits";
import { compareText } from "@/lib/formats/comparison";
import { defineRead } from "@/lib/platform/service";
import type { Identity } from "@/lib/protocol/person";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Diary } from "@/lib/protocol/scheduling/diary";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadProgress, type Progress } from "./progress";
import { loadIdentities } from "./records";

const REASONS = ["no-show", "reminder", "unbooked"] as const;

export interface CallRow {
  subject: string;
  identity: Identity | null;
  reason: (typeof REASONS)[number];
  /** Of the session that was missed, or is coming. */
  startsAt: Date | null;
  /** Visits that are neither done nor booked. */
  due: number;
  lastCall: Pick<typeof calls.$inferSelect, "outcome" | "by" | "at"> | null;
}

const DAYS_SEARCHED = 366;

function nextOpenDay(today: Day, { calendar }: Diary): Day {
  for (let days = 1; days <= DAYS_SEARCHED; days++) {
    const day = today.plus(days);
    if (day.openings(calendar).length > 0) return day;
  }
  return today.plus(1);
}

/** Whom to ring today, the most pressing first. One person can be there for two reasons. */
export const listCalls = defineRead({
  name: "list-calls",
  input: inCampaignSchema,
  permission: "campaign.read-identities",
  async run({ db, actor, input: { campaignId } }) {
    const now = new Date();
    const { diary, crew } = await loadProgress(db, campaignId, now);
    const { timeZone } = diary.plan;
    const today = Day.at(now.getTime(), timeZone);
    const openDay = nextOpenDay(today, diary);
    // A session that a manager put on a closed day between the two needs its reminder as well.
    const [from, until] = [new Date(today.plus(1).instant("00:00")), new Date(openDay.plus(1).instant("00:00"))];
    const identities = await loadIdentities(db, actor, campaignId);
    const made = await db.select().from(calls).where(eq(calls.campaignId, campaignId)).orderBy(calls.at);
    const lastCalls = new Map(made.map(({ memberId, outcome, by, at }) => [memberId, { outcome, by, at }]));

    function reasonsOf({ standing, due, missed }: Progress): Pick<CallRow, "reason" | "startsAt">[] {
      const coming = standing.filter(
        ({ state, endsAt }) => state === "under-way" || (state !== "done" && endsAt > now),
      );
      const next = coming.find(({ startsAt }) => from <= startsAt && startsAt < until);
      return [
        ...(missed ? [{ reason: "no-show" as const, startsAt: missed.startsAt }] : []),
        ...(next ? [{ reason: "reminder" as const, startsAt: next.startsAt }] : []),
        ...(!missed && due.count > 0 && coming.length === 0 ? [{ reason: "unbooked" as const, startsAt: null }] : []),
      ];
    }

    const rows = [...crew].flatMap(([subject, progress]): CallRow[] =>
      reasonsOf(progress).map((why) => ({
        subject,
        ...why,
        identity: identities.get(subject) ?? null,
        due: progress.due.count,
        lastCall: lastCalls.get(diary.members.get(subject)!.memberId) ?? null,
      })),
    );
    rows.sort(
      (a, b) =>
        REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason) ||
        Number(a.startsAt) - Number(b.startsAt) ||
        compareText(a.subject, b.subject),
    );
    return { timeZone, openDay: openDay.date, rows };
  },
});

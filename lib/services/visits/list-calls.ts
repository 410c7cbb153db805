import { compareText } from "@/lib/formats/comparison";
import { defineRead } from "@/lib/platform/service";
import type { Identity } from "@/lib/protocol/person";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Diary } from "@/lib/protocol/scheduling/diary";
import type { Dossier } from "@/lib/services/dossiers/read-dossiers";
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
  lastCall: Dossier["lastCall"];
}

const DAYS_SEARCHED = 366;

function nextOpenDay(today: Day, { calendar }: Pick<Diary, "calendar">): Day {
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
    const { setting, crew } = await loadProgress(db, campaignId);
    const { timeZone } = setting.plan;
    const today = Day.at(now.getTime(), timeZone);
    const openDay = nextOpenDay(today, setting);
    // A session that a manager put on a closed day between the two needs its reminder as well.
    const [from, until] = [new Date(today.plus(1).instant("00:00")), new Date(openDay.plus(1).instant("00:00"))];
    const identities = await loadIdentities(db, actor, campaignId);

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

    const rows = crew.flatMap((progress): CallRow[] =>
      reasonsOf(progress).map((why) => ({
        subject: progress.person.subject,
        ...why,
        identity: identities.get(progress.person.subject) ?? null,
        due: progress.due.count,
        lastCall: progress.dossier.lastCall,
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

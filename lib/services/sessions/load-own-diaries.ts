import { campaigns } from "@/db/schema/campaigns";
import { deviceUnits } from "@/db/schema/plans";
import { calendars, campaignStations } from "@/db/schema/sessions";
import { stampOf } from "@/db/stamps";
import type { Database } from "@/db/types";
import { derived, remember } from "@/lib/platform/remember";
import { reviewLog } from "@/lib/protocol/counting/review-log";
import { hasPilotEnded, pilotEndOf } from "@/lib/protocol/pilot";
import type { Booking, Diary, Participant } from "@/lib/protocol/scheduling/diary";
import { testedOf, UNTESTED } from "@/lib/protocol/scheduling/tested";
import { isRetired } from "@/lib/protocol/scheduling/units";
import { loadCalendar, loadStations } from "@/lib/services/calendar/records";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { loadOwnCampaign, type OwnCampaign } from "@/lib/services/dossiers/load-own-campaign";
import type { Dossier } from "@/lib/services/dossiers/read-dossiers";
import { loadCommonRecords } from "@/lib/services/evaluations/load-records";
import { FREED, spanOf, type StoredSession } from "./records";

/** One member's share of the diary. Only the active are among its people. */
export interface OwnDiary extends Pick<Diary, "people" | "elsewhere"> {
  dossier: Dossier;
  bookings: (Booking & Pick<StoredSession, "id" | "state" | "overrideReason">)[];
}

/** The rest of the diary, which is everyone's. */
export type Setting = Omit<Diary, keyof OwnDiary>;

const ownDiaryIn = derived((ownCampaign: OwnCampaign) =>
  derived((dossier: Dossier): OwnDiary => {
    const { subject, entry, availability } = dossier;
    const campaign = ownCampaign(dossier);
    // Once a pilot has ended, its sessions are no more visits of the test than another campaign's are.
    const isPilots = ({ startedAt }: Pick<StoredSession, "startedAt">): boolean =>
      campaign.frozenAt !== null && startedAt !== null && startedAt.getTime() < pilotEndOf(campaign);
    const standing = dossier.sessions.filter(({ state }) => !FREED.includes(state));
    const participant = ({ instances }: { instances: string[] }): Participant => ({
      ...{ subject, instances, availability: availability.availability },
      tested: testedOf(reviewLog({ ...campaign, piloted: hasPilotEnded(campaign) })).get(subject) ?? UNTESTED,
    });
    return {
      dossier,
      people: entry?.member.status === "active" ? [participant(entry.member)] : [],
      bookings: standing
        .filter((session) => !isPilots(session))
        .map((session) => {
          const { id, state, kind, stationId, serial, endedAt, overrideReason } = session;
          const ended = endedAt?.getTime();
          return { id, state, overrideReason, kind, stationId, serial, subject, endedAt: ended, ...spanOf(session) };
        }),
      elsewhere: standing
        .filter(isPilots)
        .map(({ stationId, serial, ...session }) => ({ ...spanOf(session), stationId, serial, subject })),
    };
  }),
);

async function loadSetting(db: Database, campaignId: string): Promise<Setting> {
  const readStamp = (): Promise<string> =>
    stampOf(db, campaignId, [campaigns, deviceUnits, calendars, campaignStations]);
  return remember(db, { name: `setting ${campaignId}`, readStamp }, async () => {
    const { plan, devices } = await loadCommonRecords(db, campaignId);
    return {
      plan,
      calendar: (await loadCalendar(db, campaignId)).calendar,
      stations: (await loadStations(db, campaignId)).map(({ id, serial }) => ({ id, serial })),
      units: devices.filter((unit) => !isRetired(unit)).map(({ serial }) => serial),
    };
  });
}

/** Of the whole roster. What counts for each is as of this moment, without waiting for the stored evaluation. */
export async function loadOwnDiaries(db: Database, campaignId: string): Promise<{ setting: Setting; own: OwnDiary[] }> {
  const members = (await loadDossiers(db, campaignId)).filter(({ entry }) => entry);
  return {
    setting: await loadSetting(db, campaignId),
    own: members.map(ownDiaryIn(await loadOwnCampaign(db, campaignId))),
  };
}

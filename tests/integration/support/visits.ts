import { randomUUID } from "node:crypto";
import { afterEach, vi } from "vitest";
import { sessions } from "@/db/schema/sessions";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { entryOf } from "./crew";
import { newCampaign } from "./lab";
import { eve, mia } from "./users";

/** A time in March 2027, as "01 09:00", in Berlin. The 1st is a Monday. */
export const march = (time: string) => new Date(`2027-03-${time.replace(" ", "T")}+01:00`);

/** The job queue does not survive a jump of the clock, so a test that waits for a job comes first in its file. */
export const setClock = (time: string) => vi.setSystemTime(march(time));
afterEach(() => vi.useRealTimers());

/** A and B have names, and C is only a code. Sessions are put straight into the table, in any state. */
export async function deskCampaign(plan = {}, station = "Bench") {
  const campaignId = await newCampaign({ offlineOnly: false, ...plan });
  const mark = randomUUID().slice(0, 8);
  const identities = {
    A: { name: "Synthetic Ashgrove", email: "ashgrove@crew.test", phone: "+49 30 5550101" },
    B: { name: "Synthetic Brambleton", email: "brambleton@crew.test", phone: "+49 30 5550102" },
    C: {},
  };
  for (const [subject, identity] of Object.entries(identities)) {
    const despite = { despiteDuplicate: true, despiteQuotas: true };
    await services.addCrewMember(mia, { campaignId, identity, member: { subject }, ...despite });
  }
  const serial = `SN-${mark}`;
  await services.addDeviceUnit(mia, { campaignId, unit: { serial } });
  const [unit] = await services.listDeviceUnits(mia, { campaignId });
  await services.addStation(mia, { campaignId, name: `${station} ${mark}`, unitId: unit!.id, evaluatorId: eve.id });
  const { id: stationId, name: stationName } = (await services.getCalendar(mia, { campaignId })).stations[0]!;

  async function add(subject: string, time: string, more: Partial<typeof sessions.$inferInsert> = {}) {
    const { id: memberId } = await entryOf(campaignId, subject);
    const startsAt = march(time);
    const times = { startsAt, endsAt: new Date(startsAt.getTime() + 900_000), createdAt: march("01 00:00") };
    const [row] = await platform()
      .db.insert(sessions)
      .values({ campaignId, memberId, personKey: memberId, stationId, serial, kind: "verification", ...times, ...more })
      .returning();
    return { campaignId, sessionId: row!.id, version: 1 };
  }
  const enrolled = (subject: string, time: string) =>
    add(subject, time, { kind: "enrolment", state: "done", endedAt: new Date(march(time).getTime() + 900_000) });
  return { campaignId, stationId, stationName, serial, add, enrolled };
}

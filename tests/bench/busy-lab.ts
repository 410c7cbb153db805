// A synthetic lab in the last days of a campaign, with everything that it would have stored by then.
import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import { crewMembers } from "@/db/schema/crew";
import { sessions } from "@/db/schema/sessions";
import { users } from "@/db/schema/users";
import { hashPassword } from "@/lib/platform/auth/passwords";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { Day } from "@/lib/protocol/scheduling/day";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import * as services from "@/lib/services/registry";
import { seededUniform } from "@/lib/stats/random";
import { QUICK } from "@/lib/whitebox/study/sizes";
import { PLAN } from "../integration/support/samples";
import { ada, mia, PASSWORD } from "../integration/support/users";
import { fill } from "./history";
import { thresholdFor } from "./inputs";

export const MANAGERS = range(20).map((at) => ({ ...mia, id: randomUUID(), email: `manager${at}@lab.test` }));
const [VISITS, SLOTS_A_DAY, SLOT_MS] = [6, 32, 15 * 60_000];
const INSTANCE = "right-index";
const codeOf = (person: number) => `P${String(person + 1).padStart(4, "0")}`;

async function importText(campaignId: string, kind: "crew" | "log", lines: string[]) {
  const bytes = Buffer.from(lines.join("\n"));
  const { uploadId } = await services.startUpload(ada, { campaignId, name: `${kind}.csv`, size: bytes.length });
  await services.uploadChunk(ada, { campaignId, uploadId, offset: 0, bytes });
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const { jobId } = await services.importFile(ada, { campaignId, uploadId, sha256, kind });
  for (; ; await sleep(100)) {
    const { state, failure } = await services.getJob(ada, { campaignId, jobId });
    if (failure) throw new Error(failure.message);
    if (state === "done") return;
  }
}

function crewFile(people: number, uniform: () => number) {
  const any = (choices: string) => choices[Math.floor(uniform() * choices.length)];
  const word = () =>
    any("BDFHKLMNPRSTVZ") +
    range(3)
      .map(() => any("aeiou") + any("bdklmnrstv"))
      .join("");
  const rows = range(people).map((person) => {
    const [age, gender] = [18 + Math.floor(uniform() * 52), any("fm")];
    return `${codeOf(person)},${word()} ${word()},s${person}@crew.test,${age},${gender},1,2026-01-01`;
  });
  return ["subject,name,email,age,gender,consent_form,consent_date", ...rows];
}

/** As many people as the stations hold come on six days running. The last of them make their fourth visit today. */
async function holdSessions(campaignId: string, places: { stationId: string; serial: string }[], uniform) {
  const { db } = platform();
  const members = await db.select().from(crewMembers).orderBy(crewMembers.subject);
  const cohorts = chunk(members, Math.ceil(members.length / Math.ceil(members.length / (places.length * SLOTS_A_DAY))));
  const today = Day.at(Date.now(), PLAN.timeZone);
  const log = ["timestamp,device,subject,instance,kind,transaction,attempt,outcome,duration_ms"];
  const rows = cohorts.flatMap((cohort, turn) =>
    range(VISITS).flatMap((visit) => {
      const daysAhead = (turn + 1 - cohorts.length) * VISITS + visit - 3;
      const opening = today.plus(daysAhead).instant("09:00");
      return cohort.map(({ id, personId, subject }, at) => {
        const place = places[at % places.length];
        const start = opening + Math.floor(at / places.length) * SLOT_MS;
        const [startsAt, endsAt] = [new Date(start), new Date(start + SLOT_MS)];
        const kind = visit ? "verification" : "enrolment";
        const booked = { campaignId, memberId: id, personKey: personId, ...place, kind, startsAt, endsAt };
        if (daysAhead >= 0) return booked;

        const series = { kind: visit ? "mated" : "enrol", transaction: String(visit || 1) };
        const outcomes = visit && uniform() < 0.05 ? ["reject", "accept"] : ["accept"];
        outcomes.forEach((outcome, attempt) => {
          const time = new Date(start + 60_000 + attempt * 5000).toISOString();
          const ids = [place.serial, subject, INSTANCE, series.kind, series.transaction, attempt + 1];
          log.push([time, ...ids, outcome, 400 + Math.floor(uniform() * 500)].join(","));
        });
        const step = { at: new Date(start + 120_000).toISOString(), device: place.serial, build: "1", subject };
        const steps = [{ ...step, instance: INSTANCE, ...series, attempt: 1, outcome: "accept", durationMs: null }];
        const run = { build: "1", recording: "device", taps: [randomUUID()], steps, givenUp: [], corrections: [] };
        return { ...booked, state: "done", startedAt: startsAt, endedAt: new Date(start + 300_000), run };
      });
    }),
  );
  for (const some of chunk(rows, 1000)) await db.insert(sessions).values(some);
  return log;
}

/** Everything but the scores, whose import is for the benchmark to time. Returns the ids that pages' addresses need. */
export async function fillLab(data: string, databaseUrl: string | undefined, people: number) {
  const stop = await startPlatform({ data, databaseUrl, jobKinds: JOB_KINDS });
  try {
    const passwordHash = await hashPassword(PASSWORD);
    await platform()
      .db.insert(users)
      .values([ada, ...MANAGERS].map((user) => ({ ...user, passwordHash })));
    const plan = {
      ...{ ...PLAN, modality: "fingerprint", instances: [INSTANCE], offlineOnly: false },
      threshold: Number(thresholdFor(0.00005)),
    };
    const { campaignId } = await services.createCampaign(ada, { plan });
    const design = { ...QUICK, seed: 1, uncertainty: { templates: 4, draws: 3 }, accuracy: null };
    const { studyId } = await services.createStudy(ada, { name: "Synthetic", design, matcherIds: ["built-in"] });
    for (const { id: userId, email } of MANAGERS) {
      await services.addMember(ada, { campaignId, userId });
      await services.shareStudy(ada, { studyId, email });
    }
    const places = [];
    for (const serial of range(Math.ceil(people / 245)).map((at) => `U${at + 1}`)) {
      const { unitId } = await services.addDeviceUnit(ada, { campaignId, unit: { serial } });
      const { stationId } = await services.addStation(ada, { campaignId, name: `Desk ${serial}`, unitId });
      places.push({ stationId, serial });
    }
    const { calendar, version } = await services.getCalendar(ada, { campaignId });
    const hours = range(1, 8).map((weekday) => ({ weekday, from: "09:00", to: "17:00" }));
    await services.updateCalendar(ada, { campaignId, version, calendar: { ...calendar, hours } });

    const uniform = seededUniform(people);
    await importText(campaignId, "crew", crewFile(people, uniform));
    await importText(campaignId, "log", await holdSessions(campaignId, places, uniform));
    await fill(campaignId, Math.round((people / 2450) * 200_000));
    return { campaignId, studyId, profileId: PLAN.profile.id };
  } finally {
    await stop();
  }
}

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { users } from "@/db/schema/users";
import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { saveRoster } from "@/lib/services/crew/save-roster";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import * as services from "@/lib/services/registry";
import { PLAN } from "../integration/support/samples";
import { mia } from "../integration/support/users";
import { median, printHeader, printRow } from "./timing";

async function equip(people: number, stations: number) {
  const { campaignId } = await services.createCampaign(mia, { plan: PLAN });
  const crew = Array.from({ length: people }, (_, at) => ({ member: crewMemberSchema.parse({ subject: `P${at}` }) }));
  await saveRoster(platform().db, campaignId, crew);
  for (let at = 0; at < stations; at++) {
    const { unitId } = await services.addDeviceUnit(mia, { campaignId, unit: { serial: `U${people}-${at}` } });
    await services.addStation(mia, { campaignId, name: `S${people}-${at}`, unitId });
  }
  // An evaluation under way would compete for a core.
  while ((await services.getEvaluation(mia, { campaignId })).job) await sleep(200);
  return campaignId;
}

async function timed(times: number[], call) {
  const start = performance.now();
  const result = await call();
  times.push((performance.now() - start) / 1000);
  return result;
}

/** Times "schedule everyone" through its services, on the embedded database. */
export async function benchScheduleService() {
  const data = await mkdtemp(join(tmpdir(), "upperbound-bench-"));
  const stop = await startPlatform({ data, jobKinds: JOB_KINDS });
  try {
    await platform()
      .db.insert(users)
      .values({ ...mia, passwordHash: "" });
    printHeader("Six visits each", "Preview", "Commit", "Read the state");
    for (const [people, stations] of [
      [246, 3],
      [2450, 10],
    ]) {
      const campaignId = await equip(people, stations);
      const [previews, commits, reads] = [[], [], []];
      for (let run = 0; run < 3; run++) {
        const { from, digest } = await timed(previews, () => services.previewSchedule(mia, { campaignId }));
        const { batchId, booked } = await timed(commits, () =>
          services.commitSchedule(mia, { campaignId, from, digest }),
        );
        if (booked !== 6 * people) throw new Error(`${people} people: not everyone was booked`);
        await timed(reads, () => services.getBookingState(mia, { campaignId }));
        await services.undoSchedule(mia, { campaignId, batchId });
      }
      printRow(
        `${people} people, ${stations} stations`,
        ...[previews, commits, reads].map((times) => `${median(times).toFixed(2)} s`),
      );
    }
  } finally {
    await stop();
    await rm(data, { recursive: true });
  }
}

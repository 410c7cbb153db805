import { sql } from "drizzle-orm";
import { campaignStations, stations } from "@/db/schema/sessions";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { checkEquipment, describeStation, loadStation } from "./records";
import { addStationSchema } from "./schemas";

/** Campaigns that give the same name, in any letter case, share the station. */
export const addStation = defineWrite({
  name: "add-station",
  input: addStationSchema,
  permission: "campaign.manage-calendar",
  async run({ tx, input }) {
    const { name, ...use } = input;
    await checkEquipment(tx, use);
    const named = sql`lower(${stations.name}) = lower(${name})`;
    if ((await tx.$count(stations, named)) === 0) await tx.insert(stations).values({ name }).onConflictDoNothing();
    const [station] = await tx.select().from(stations).where(named);
    const stationId = station!.id;
    const added = await tx
      .insert(campaignStations)
      .values({ ...use, stationId })
      .onConflictDoNothing()
      .returning();
    if (added.length === 0) throw invalidField("name", "This campaign already has a station with this name");
    const after = describeStation(await loadStation(tx, { ...use, stationId }));
    return { result: { stationId }, audit: { record: { type: "station", id: stationId }, after } };
  },
});

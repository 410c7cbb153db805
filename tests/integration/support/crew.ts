import * as services from "@/lib/services/registry";
import { ended, upload } from "./lab";
import { mia } from "./users";

export async function importCrew(campaignId: string, ...lines: string[]) {
  const file = await upload(campaignId, lines.join("\n"), "crew.csv");
  return ended(campaignId, await services.importFile(mia, { ...file, kind: "crew" }));
}

export const crewOf = async (campaignId: string) => (await services.listCrew(mia, { campaignId })).crew;

export const entryOf = async (campaignId: string, code: string) =>
  (await crewOf(campaignId)).find(({ member }) => member.subject === code)!;

/** What a service that edits one member needs to find them. */
export async function target(campaignId: string, code: string) {
  const { id, version } = await entryOf(campaignId, code);
  return { campaignId, memberId: id, version };
}

export async function setStatus(
  campaignId: string,
  codes: string[],
  status: "active" | "reserve" | "dropped-out" | "withdrawn",
  more = {},
) {
  const members = await Promise.all(codes.map((code) => entryOf(campaignId, code)));
  return services.setCrewStatus(mia, { campaignId, members, status, reason: "Moved away", ...more });
}

export const personNamed = async (name: string) =>
  (await services.listPeople(mia, {})).find((person) => person.name === name)!;

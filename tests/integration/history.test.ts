import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeZip } from "@/lib/formats/zip";
import * as services from "@/lib/services/registry";
import { fixture } from "../support/answers";
import { scratchFolder } from "../support/files";
import { entryOf, importCrew, personNamed, setStatus } from "./support/crew";
import { ended, newCampaign, upload, useLab } from "./support/lab";
import { ada, cem, eve, mia } from "./support/users";
import { deskCampaign, setClock } from "./support/visits";

useLab();

const entries = async (filter, reader = mia) => (await services.listAuditEntries(reader, filter)).entries;
const positions = async (filter, reader = mia) => (await entries(filter, reader)).map(({ position }) => position);
const csv = async (filter, reader = mia) =>
  Papa.parse<Record<string, string>>(await (await services.exportHistory(reader, filter)).text(), {
    header: true,
    skipEmptyLines: true,
  }).data;

test("a crew file shows in each member's history, with that member's fields alone", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender", "A,30,f", "B,40,m", "C,50,f");
  await importCrew(campaignId, "subject,age,gender", "A,31,f", "B,41,m", "C,50,f");
  const of = async (code) => entries({ campaignId, type: "crew-member", record: (await entryOf(campaignId, code)).id });

  const [edited, added] = await of("B");
  expect(edited).toMatchObject({ who: "Mia", what: "Changed the crew from a file" });
  expect(edited!.changes).toMatchObject([{ record: { name: "B" }, fields: [{ field: "Age", from: "40", to: "41" }] }]);
  expect(added!.changes[0]!.fields).toContainEqual({ field: "Age", from: null, to: "40" });
  expect(await of("C")).toHaveLength(1);
  const rows = await csv({ campaignId, type: "crew-member" });
  expect(rows.map(({ Record }) => Record)).toEqual(["A", "B", "C", "A", "B"]);
  expect(rows[4]).toMatchObject({ Before: "Age: 40", After: "Age: 41", Hash: edited!.hash });
});

test("a folder shows in the history of what it brought", async () => {
  const path = join(scratchFolder(), "folder.zip");
  await writeZip(path, async ({ add }) => {
    for (const file of readdirSync(fixture("clean-campaign")))
      await add(file, [readFileSync(fixture("clean-campaign", file), "utf8")]);
  });
  const campaignId = await newCampaign();
  const file = await upload(campaignId, readFileSync(path), "folder.zip");
  await ended(campaignId, await services.importFile(mia, { ...file, kind: "folder" }));

  const [member] = (await services.listCrew(mia, { campaignId })).crew;
  expect(await entries({ campaignId, type: "crew-member", record: member!.id })).toMatchObject([
    { what: "Imported a file", within: "folder.zip", changes: [{ record: { name: member!.member.subject } }] },
  ]);
  const { imports } = await services.listImports(mia, { campaignId });
  expect(imports).toHaveLength(3);
  for (const { id } of imports) expect(await entries({ campaignId, type: "import", record: id })).toHaveLength(1);
});

test("the plan and the ToE each have their own history", async () => {
  const campaignId = await newCampaign();
  const { plan } = await services.getCampaign(mia, { campaignId });
  await services.updatePlan(mia, { campaignId, version: 1, plan: { ...plan, toe: { ...plan.toe, sdk: "9.9" } } });
  expect(await positions({ campaignId, type: "toe", record: campaignId })).toEqual([4, 1]);
  expect(await positions({ campaignId, type: "campaign", record: campaignId })).toEqual([1]);
});

test("filters combine, days are the campaign's, and pages meet", async () => {
  setClock("01 12:00");
  const campaignId = await newCampaign();
  // The first two share a day in UTC, and the last two in Berlin.
  for (const [time, who, serial] of [
    ["01 23:59", eve, '=100% "new"'],
    ["02 00:00", eve, "1000"],
    ["02 23:59", mia, "Größe"],
  ] as const) {
    setClock(time);
    await services.addDeviceUnit(who, { campaignId, unit: { serial } });
  }
  const only = (filter) => positions({ campaignId, ...filter });
  expect(await only({ from: "2027-03-02", to: "2027-03-02" })).toEqual([6, 5]);
  expect(await only({ to: "2027-03-01", action: "add-device-unit" })).toEqual([4]);
  expect(await only({ person: eve.id, from: "2027-03-02" })).toEqual([5]);
  expect(await only({ type: "member" })).toEqual([3, 2]);
  expect(await only({ q: '100% "NEW' })).toEqual([4]);
  expect(await only({ q: "ev" })).toEqual([5, 4, 2]);
  expect(await only({ q: "1_00" })).toEqual([]);
  expect(await only({ q: "größe" })).toEqual([6]);
  expect(await csv({ campaignId, q: "100%" })).toMatchObject([
    { Entry: "4", "Time (Europe/Berlin)": "2027-03-01 23:59:00", Who: "Eve", Record: `'=100% "new"` },
  ]);

  const page = (place) => services.listAuditEntries(mia, { campaignId, limit: 4, ...place });
  expect(await page({})).toMatchObject({ older: 3, newer: null, matches: { count: 6, more: false } });
  expect(await page({ before: 3 })).toMatchObject({
    older: null,
    newer: 2,
    entries: [{ position: 2 }, { position: 1 }],
  });
  expect(await page({ after: 2 })).toEqual(await page({}));
  const { person } = await services.getHistoryChoices(cem, { campaignId });
  expect(person.map(({ label }) => label)).toEqual(["Eve", "Mia"]);
});

test("a session's history has the schedule that booked it and the drop-out that cancelled it", async () => {
  setClock("01 07:00");
  const { campaignId } = await deskCampaign();
  const { digest } = await services.previewSchedule(eve, { campaignId });
  await services.commitSchedule(eve, { campaignId, digest });
  await setStatus(campaignId, ["A"], "dropped-out", { despiteQuotas: true });

  const { record } = (await entries({ campaignId, type: "session" }))[0]!.changes[0]!;
  expect(await entries({ campaignId, type: "session", record: record.id })).toMatchObject([
    {
      reason: "Moved away",
      changes: [{ record: { name: "A" }, fields: [{ field: "State", from: "booked", to: "cancelled" }] }],
    },
    { what: "Scheduled sessions", who: "Eve", changes: [{ record: { id: record.id } }] },
  ]);
});

test("a certifier finds no call, payment or availability, by any road", async () => {
  setClock("01 09:00");
  const { campaignId, add } = await deskCampaign();
  await services.recordIncentive(eve, {
    ...(await add("A", "01 09:00", { state: "done" })),
    amount: 77.25,
    currency: "EUR",
  });
  await services.recordCall(eve, { campaignId, subject: "A", outcome: "reached" });
  await services.updateAvailability(eve, { campaignId, subject: "A", availability: {} });

  for (const filter of [{ person: eve.id }, { q: "77.25" }, { type: "call" }, { action: "update-availability" }]) {
    expect(await positions({ campaignId, ...filter }, eve)).not.toEqual([]);
    expect(await services.listAuditEntries(cem, { campaignId, ...filter })).toMatchObject({
      entries: [],
      matches: { count: 0 },
    });
    expect(await csv({ campaignId, ...filter }, cem)).toEqual([]);
  }
  const offered = async (reader) => (await services.getHistoryChoices(reader, { campaignId })).action.length;
  expect((await offered(eve)) - (await offered(cem))).toBe(3);
});

test("the lab's chain shows accounts and people only to those who see them elsewhere, and no person's name", async () => {
  const { personId } = await services.createPerson(mia, { identity: { name: "Synthetic Quillfeather" }, traits: {} });
  await services.updatePerson(mia, { personId, version: 1, identity: { name: "Synthetic Quill" }, traits: {} });
  await services.erasePerson(mia, { personId, version: (await personNamed("Synthetic Quill")).version });
  await services.updateUser(ada, { userId: cem.id, version: 1, role: "evaluator" });
  await services.updateUser(ada, { userId: cem.id, version: 2, role: "certifier" });
  await services.updateLab(mia, { version: 1, lab: { name: "Synthetic lab" }, reportPrefix: "TR" });

  expect(await entries({ type: "person", record: personId })).toHaveLength(3);
  expect(JSON.stringify(await csv({}))).not.toContain("Quill");
  expect((await entries({ type: "user", record: cem.id }))[0]!.changes[0]!.record.name).toBe("Cem");
  for (const reader of [eve, cem]) {
    expect((await entries({}, reader)).map(({ what }) => what)).toEqual(["Edited the lab’s settings"]);
    for (const service of [services.exportHistory, services.getHistoryChoices, services.checkHistory])
      await expect(service(reader, {})).rejects.toMatchObject({ code: "forbidden" });
  }
});

test("a justification and an amendment's reason take no name, which could not be erased", async () => {
  const { campaignId } = await deskCampaign();
  const text = "Brambleton came late";
  const { plan } = await services.getCampaign(mia, { campaignId });
  await expect(services.justifyFinding(eve, { campaignId, code: "session-gap", version: 0, text })).rejects.toThrow(
    "name",
  );
  await expect(
    services.updatePlan(mia, { campaignId, version: 1, plan: { ...plan, seed: 7 }, reason: text }),
  ).rejects.toThrow("name");
});

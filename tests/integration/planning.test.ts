import { describe, expect, test } from "vitest";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";
import * as services from "@/lib/services/registry";
import { freshEvaluation, history, importFile, newCampaign, useLab } from "./support/lab";
import { PLAN, SCORES } from "./support/samples";
import { eve, mia, rita } from "./support/users";

useLab();

const campaignOf = (campaignId: string) => services.getCampaign(mia, { campaignId });
const amendmentsOf = (campaignId: string) => services.listAmendments(mia, { campaignId });
const refusedAt = (field: string, message = /./) => ({ fields: { [field]: expect.stringMatching(message) } });

async function edit(campaignId: string, change: object, reason?: string) {
  const { version, plan } = await campaignOf(campaignId);
  return services.updatePlan(mia, { campaignId, version, plan: { ...plan, ...change }, reason });
}

async function frozenCampaign(plan = {}) {
  const campaignId = await newCampaign(plan);
  await services.beginCollection(mia, { campaignId });
  return campaignId;
}

describe("amendments", () => {
  test("a change is free until the first import, and then needs a reason, even from a form opened earlier", async () => {
    const campaignId = await newCampaign();
    const { version } = await edit(campaignId, { threshold: 51 });
    await importFile(campaignId, SCORES);
    const late = { campaignId, version, plan: { ...PLAN, threshold: 56 } };
    await expect(services.updatePlan(mia, { ...late, reason: " " })).rejects.toMatchObject(refusedAt("reason"));
    expect(await amendmentsOf(campaignId)).toEqual([]);

    await services.updatePlan(mia, { ...late, reason: "Retuned" });
    expect(await amendmentsOf(campaignId)).toMatchObject([
      { by: "Mia", reason: "Retuned", changes: [{ field: "Threshold", from: "51", to: "56" }] },
    ]);
    expect((await freshEvaluation(campaignId)).findings.map(({ code }) => code)).toContain("plan-amended");
  });

  test("after freezing, only the name and gaps in the ToE are free", async () => {
    const campaignId = await frozenCampaign();
    await edit(campaignId, { name: "Renamed", toe: { firmware: "1.0" } });
    for (const change of [
      { toe: { firmware: "1.1" } },
      { toe: {} },
      { claims: { far: 0.01, frr: 0.05 } },
      { people: 300 },
      { seed: 1 },
      { profile: { ...DEFAULT_PROFILE, confidence: 0.8 } },
    ]) {
      await expect(edit(campaignId, change)).rejects.toMatchObject(refusedAt("reason"));
    }
    expect(await amendmentsOf(campaignId)).toEqual([]);
  });

  test("a new modality clears what only the old one had", async () => {
    const campaignId = await newCampaign({ modality: "iris", instances: ["left-eye"], toe: { eyes: "one", sdk: "2" } });
    await edit(campaignId, { modality: "voice" });
    expect((await campaignOf(campaignId)).plan).toMatchObject({ instances: [], toe: { eyes: null, sdk: "2" } });
  });

  test("a market's shares cannot add up to more than the whole", async () => {
    const market = ["18–30", "31+"].map((group) => ({ attribute: "age", group, share: 0.6 }));
    await expect(newCampaign({ market })).rejects.toMatchObject(refusedAt("plan.market.1.share"));
  });
});

describe("a pilot", () => {
  const MINUTE = 60_000;
  const wallClock = (time: number) => new Date(time).toISOString().slice(0, -1);
  const logAt = (time: number) => `timestamp,subject,kind,outcome\n${new Date(time).toISOString()},P1,enrol,accept\n`;

  async function pilot() {
    const campaignId = await newCampaign({ timeZone: "UTC" });
    await services.startPilot(mia, { campaignId });
    return campaignId;
  }

  test("leaves the plan free, and its scores never count", async () => {
    const campaignId = await pilot();
    await importFile(campaignId, SCORES);
    await edit(campaignId, { threshold: 56 });
    await services.beginCollection(mia, { campaignId });
    expect(await campaignOf(campaignId)).toMatchObject({ piloted: true, frozenAt: expect.any(Date) });
    expect(await amendmentsOf(campaignId)).toEqual([]);
    expect((await freshEvaluation(campaignId)).far.trials).toBe(0);
  });

  test("cannot be declared, or have its end moved, once collection has begun", async () => {
    const plain = await frozenCampaign();
    await expect(services.startPilot(mia, { campaignId: plain })).rejects.toMatchObject({ code: "conflict" });

    const campaignId = await pilot();
    await services.beginCollection(mia, { campaignId });
    const { frozenAt } = await campaignOf(campaignId);
    await services.beginCollection(mia, { campaignId });
    const moved = services.beginCollection(mia, { campaignId, pilotEnd: wallClock(Date.now()) });
    await expect(moved).rejects.toMatchObject({ code: "conflict" });
    expect((await campaignOf(campaignId)).frozenAt).toEqual(frozenAt);
    expect((await history(campaignId)).filter(({ action }) => action === "begin-collection")).toHaveLength(1);
  });

  test("may end at a stated time, but not before its start, an import or a change of plan", async () => {
    const start = Date.now() - 1;
    const campaignId = await pilot();
    const endAt = (time: number) => services.beginCollection(mia, { campaignId, pilotEnd: wallClock(time) });
    const tooEarly = refusedAt("pilotEnd", /cannot end before/);
    await expect(endAt(start)).rejects.toMatchObject(tooEarly);
    for (const act of [() => importFile(campaignId, SCORES), () => edit(campaignId, { threshold: 56 })]) {
      const before = Date.now() - 1;
      await act();
      await expect(endAt(before)).rejects.toMatchObject(tooEarly);
    }
    await expect(endAt(Date.now() + MINUTE)).rejects.toMatchObject(refusedAt("pilotEnd", /not come yet/));
    const end = Date.now();
    await endAt(end);
    expect((await campaignOf(campaignId)).frozenAt).toEqual(new Date(end));
  });

  test("cannot end before its last row, where a device's clock ran fast", async () => {
    const campaignId = await pilot();
    const log = await importFile(campaignId, logAt(Date.now() + 30 * MINUTE), "log.csv", "log");
    expect(log).toMatchObject({ state: "done" });
    await expect(services.beginCollection(mia, { campaignId })).rejects.toMatchObject(
      refusedAt("pilotEnd", /log runs until/),
    );
  });
});

describe("device units", () => {
  const unit = { serial: "SN1", build: "1.0", events: [{ date: "2026-03-02", kind: "fault" as const, note: "Wet" }] };

  test("a serial number is listed once, and a unit is reached only through its own campaign", async () => {
    const [campaignId, other] = [await newCampaign(), await newCampaign()];
    const { unitId } = await services.addDeviceUnit(eve, { campaignId, unit });
    await expect(services.addDeviceUnit(eve, { campaignId, unit })).rejects.toMatchObject(refusedAt("unit.serial"));
    const toRetire = { serial: "SN2", events: [{ date: "2999-01-01", kind: "retired" as const }] };
    await expect(services.addDeviceUnit(eve, { campaignId, unit: toRetire })).rejects.toMatchObject(
      refusedAt("unit.events.0.date"),
    );
    const stray = services.removeDeviceUnit(mia, { campaignId: other, unitId, version: 1 });
    await expect(stray).rejects.toMatchObject({ code: "not-found" });
  });

  test("after freezing, an event may be added freely, but rewriting the record is an amendment", async () => {
    const campaignId = await frozenCampaign();
    const { unitId } = await services.addDeviceUnit(eve, { campaignId, unit: { ...unit, events: [] } });
    await services.updateDeviceUnit(eve, { campaignId, unitId, version: 1, unit });
    const stale = services.updateDeviceUnit(mia, { campaignId, unitId, version: 1, unit });
    await expect(stale).rejects.toMatchObject({ code: "conflict" });

    const at = { campaignId, unitId, version: 2 };
    for (const change of [{ build: "" }, { serial: "SN2" }, { events: [] }]) {
      const input = { ...at, unit: { ...unit, ...change } };
      await expect(services.updateDeviceUnit(mia, input)).rejects.toMatchObject(refusedAt("reason"));
    }
    await expect(services.removeDeviceUnit(eve, { ...at, reason: "Slip" })).rejects.toMatchObject({
      code: "forbidden",
    });
    await services.removeDeviceUnit(mia, { ...at, reason: "Slip" });
    expect(await services.listDeviceUnits(mia, { campaignId })).toEqual([]);
    expect(await amendmentsOf(campaignId)).toMatchObject([
      { changes: [{ field: "Device unit SN1", from: "build 1.0", to: "removed" }] },
    ]);
  });

  test("a copy of a campaign takes its units but no results, and only from a campaign that the user may see", async () => {
    const copyOf = await newCampaign();
    await services.addDeviceUnit(eve, { campaignId: copyOf, unit });
    await importFile(copyOf, SCORES);
    await expect(services.createCampaign(rita, { plan: PLAN, copyOf })).rejects.toMatchObject({ code: "not-found" });

    const { campaignId } = await services.createCampaign(mia, { plan: PLAN, copyOf });
    expect(await services.listDeviceUnits(mia, { campaignId })).toMatchObject([unit]);
    expect(await campaignOf(campaignId)).toMatchObject({ frozenAt: null, piloted: false });
    expect((await freshEvaluation(campaignId)).far.trials).toBe(0);
  });
});

describe("profiles", () => {
  test("editing or removing the lab's profile changes no campaign", async () => {
    const { profileId } = await services.createProfile(mia, { profile: { ...DEFAULT_PROFILE, name: "House rules" } });
    const { profile } = (await services.listProfiles(eve, {})).at(-1)!;
    const campaignId = await newCampaign({ profile });
    await services.updateProfile(rita, { profileId, version: 1, profile: { ...profile, confidence: 0.8 } });
    await expect(services.updateProfile(mia, { profileId, version: 1, profile })).rejects.toMatchObject({
      code: "conflict",
    });
    expect((await services.listProfiles(eve, {})).at(-1)).toMatchObject({ version: 2, profile: { confidence: 0.8 } });
    await services.removeProfile(mia, { profileId, version: 2 });
    expect((await campaignOf(campaignId)).plan.profile).toMatchObject({ id: profileId, confidence: 0.95 });
  });

  test("a shipped profile can be neither edited nor imitated", async () => {
    const profile = { ...DEFAULT_PROFILE, name: "iso/iec ts 19795 9", confidence: 0.6 };
    await expect(services.createProfile(mia, { profile })).rejects.toMatchObject(refusedAt("profile.name"));
    await expect(services.updateProfile(mia, { profileId: profile.id, version: 1, profile })).rejects.toMatchObject({
      code: "not-found",
    });
  });
});

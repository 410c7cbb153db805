import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import * as services from "@/lib/services/registry";
import { history, newCampaign, useLab } from "./support/lab";
import { PLAN } from "./support/samples";
import { ada, eve, mia, rita } from "./support/users";

useLab();

const listed = async (actor: typeof mia) => (await services.listCampaigns(actor, {})).map(({ id }) => id);

test("a campaign is listed for its members and administrators alone", async () => {
  const { campaignId } = await services.createCampaign(rita, { plan: PLAN });
  expect(await services.getCampaign(rita, { campaignId })).toMatchObject({ plan: PLAN, version: 1 });
  expect(await listed(rita)).toContain(campaignId);
  expect(await listed(ada)).toContain(campaignId);
  expect(await listed(mia)).not.toContain(campaignId);
});

test("archiving can be undone, is audited, and leaves an open form current", async () => {
  const campaignId = await newCampaign();
  for (const archived of [true, true, false]) {
    await services.archiveCampaign(mia, { campaignId, archived });
    expect(await services.getCampaign(eve, { campaignId })).toMatchObject({ archived, version: 1 });
  }
  expect((await history(campaignId)).filter(({ action }) => action === "archive-campaign")).toHaveLength(2);
});

test("a removed member loses the campaign at once, and only real changes are audited", async () => {
  const campaignId = await newCampaign();
  await services.addMember(mia, { campaignId, userId: eve.id });
  await services.removeMember(mia, { campaignId, userId: eve.id });
  await services.removeMember(mia, { campaignId, userId: eve.id });

  await expect(services.getCampaign(eve, { campaignId })).rejects.toMatchObject({ code: "not-found" });
  expect((await services.listMembers(mia, { campaignId })).map(({ name }) => name)).toEqual(["Cem", "Mia"]);
  const actions = (await history(campaignId)).map(({ action }) => action);
  expect(actions).toEqual(["remove-member", "add-member", "add-member", "create-campaign"]);
});

test("a campaign that does not exist is not found, even by an administrator", async () => {
  const input = { campaignId: randomUUID(), userId: eve.id };
  await expect(services.addMember(ada, input)).rejects.toMatchObject({ code: "not-found" });
});

test.each([
  ["plan.threshold", { threshold: NaN }],
  ["plan.claims.far", { claims: { far: 2, frr: null } }],
  ["plan.name", { name: "nul\0" }],
  ["plan.name", { name: "half \ud83d" }],
])("a bad plan is refused at %s", async (field, change) => {
  await expect(services.createCampaign(mia, { plan: { ...PLAN, ...change } })).rejects.toMatchObject({
    code: "invalid",
    fields: { [field]: expect.any(String) },
  });
});

test("a change of plan is audited with who, before, after and why", async () => {
  const campaignId = await newCampaign();
  const plan = { ...PLAN, name: `O'Brien "β" 📱 \\`, threshold: 60 };
  await services.updatePlan(mia, { campaignId, version: 1, plan, reason: "Vendor's letter" });

  expect(await services.getCampaign(mia, { campaignId })).toMatchObject({ plan, version: 2 });
  expect((await history(campaignId))[0]).toMatchObject({
    actor: { id: mia.id, name: "Mia" },
    action: "update-plan",
    before: { threshold: 50 },
    after: { threshold: 60 },
    reason: "Vendor's letter",
  });
});

test("of ten edits of one version, one is saved and nine get a conflict", async () => {
  const campaignId = await newCampaign();
  const outcomes = await Promise.all(
    Array.from({ length: 10 }, (_, threshold) =>
      services.updatePlan(mia, { campaignId, version: 1, plan: { ...PLAN, threshold } }).then(
        () => "saved",
        (error) => error.code,
      ),
    ),
  );
  expect(outcomes.filter((outcome) => outcome === "conflict")).toHaveLength(9);
  expect((await services.getCampaign(mia, { campaignId })).plan.threshold).toBe(outcomes.indexOf("saved"));
});

test("retries with one idempotency key write once", async () => {
  const before = await listed(mia);
  const create = (plan = PLAN, actor = mia) => services.createCampaign(actor, { plan }, { idempotencyKey: "k" });
  const [first, ...retries] = await Promise.all([create(), create(), create()]);

  expect(retries).toEqual([first, first]);
  expect(await listed(mia)).toEqual([first.campaignId, ...before]);
  await expect(create({ ...PLAN, name: "Another" })).rejects.toMatchObject({ code: "conflict" });
  expect(await create(PLAN, rita)).not.toEqual(first);
});

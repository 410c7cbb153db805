import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { identities } from "@/db/schema/crew";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { crewOf, entryOf, importCrew, personNamed, setStatus, target } from "./support/crew";
import { freshEvaluation, history, importFile, newCampaign, useLab } from "./support/lab";
import { SCORES } from "./support/samples";
import { eve, mia } from "./support/users";

useLab();

const refusal = (call: Promise<unknown>) =>
  call.then(
    () => "accepted",
    (error) => error,
  );

test("someone from the pool gets a new code and their traits, a year older, but no consent", async () => {
  const [first, second] = [await newCampaign(), await newCampaign()];
  const member = {
    subject: "X9",
    age: 30,
    gender: "female",
    consentForm: "v1",
    consentDate: "2027-01-01",
    briefed: true,
  } as const;
  await services.addCrewMember(mia, { campaignId: first, identity: { name: "Ilse Varga" }, member });
  const { id } = await personNamed("Ilse Varga");
  const ageRecordedAt = new Date(Date.now() - 400 * 86_400_000);
  await platform().db.update(identities).set({ ageRecordedAt }).where(eq(identities.personId, id));

  expect(await services.addFromPool(mia, { campaignId: second, personIds: [id, id] })).toEqual({ subjects: ["P001"] });
  expect((await entryOf(second, "P001")).member).toMatchObject({
    age: 31,
    gender: "female",
    consentForm: "",
    consentDate: null,
    briefed: null,
  });
  await expect(services.addFromPool(mia, { campaignId: second, personIds: [id] })).rejects.toThrow("as P001");

  await services.updateCrewMember(mia, { ...(await target(first, "X9")), member: { ...member, ethnicity: "Roma" } });
  expect((await personNamed("Ilse Varga")).traits).toMatchObject({ age: 31, ethnicity: "Roma" });
  expect((await entryOf(second, "P001")).member.ethnicity).toBe("");
});

test("a likely duplicate is refused until the manager goes on, and then stays flagged", async () => {
  const campaignId = await newCampaign();
  await services.addCrewMember(mia, { campaignId, identity: { name: "Zoë Lindqvist" }, member: { subject: "P001" } });
  const again = { campaignId, identity: { name: "LINDQVIST, Zoe" }, member: { subject: "P002" } };
  expect((await refusal(services.addCrewMember(mia, again))).fields).toEqual({
    despiteDuplicate: expect.stringContaining("This may be P001"),
  });
  expect(await personNamed("LINDQVIST, Zoe")).toBeUndefined();
  await services.addCrewMember(mia, { ...again, despiteDuplicate: true });
  expect((await entryOf(campaignId, "P001")).resembles).toEqual([{ subject: "P002", likenesses: ["same name"] }]);

  const personIds = (await crewOf(campaignId)).map(({ person }) => person!.id);
  await expect(services.addFromPool(mia, { campaignId: await newCampaign(), personIds })).rejects.toThrow(
    "same person",
  );
});

test("form, pool and promotion each warn before the planned size is lost", async () => {
  const campaignId = await newCampaign({ people: 5 });
  await importCrew(
    campaignId,
    "subject,age,gender,status",
    "A,30,m,",
    "B,30,m,",
    "C,30,m,",
    "R,30,m,reserve",
    "W,30,f,reserve",
  );
  const { personId } = await services.createPerson(mia, {
    identity: { name: "Tomas Reyl" },
    traits: { gender: "male" },
  });
  for (const call of [
    () => services.addCrewMember(mia, { campaignId, member: { subject: "D", gender: "male" } }),
    () => services.addFromPool(mia, { campaignId, personIds: [personId] }),
    () => setStatus(campaignId, ["R"], "active"),
  ]) {
    expect((await refusal(call())).fields).toEqual({ despiteQuotas: expect.stringContaining("at least 7") });
  }
  await services.addFromPool(mia, { campaignId, personIds: [personId], status: "reserve" });
  const before = await services.getComposition(mia, { campaignId });
  expect(before.recruiting.advice[0]).toBe("2 more women needed.");
  expect(before.suggestions.map(({ subject }) => subject)).toEqual(["W"]);

  await setStatus(campaignId, ["R"], "active", { despiteQuotas: true });
  expect((await services.getComposition(mia, { campaignId })).recruiting.planned).toEqual({ size: 5, needs: null });
});

test("a drop-out's errors count, a withdrawal's do not, and neither can be removed or re-coded", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender", "A,30,f", "B,30,m", "C,30,m", "D,30,f");
  await importFile(campaignId, SCORES);
  const tested = await target(campaignId, "C");
  await expect(services.removeCrewMember(mia, { ...tested, reason: "A slip" })).rejects.toThrow("cannot be removed");
  await expect(services.updateCrewMember(mia, { ...tested, member: { subject: "Z" } })).rejects.toThrow("another code");

  await setStatus(campaignId, ["C"], "dropped-out");
  expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 1, trials: 3 });
  await setStatus(campaignId, ["C"], "withdrawn");
  expect((await freshEvaluation(campaignId)).frr).toMatchObject({ errors: 0, trials: 2 });
  expect((await history(campaignId))[0]).toMatchObject({
    before: { status: "dropped-out" },
    after: { status: "withdrawn" },
    reason: "Moved away",
  });
  await expect(setStatus(campaignId, ["C", "D"], "active")).rejects.toThrow("one person at a time");

  await services.removeCrewMember(mia, { ...(await target(campaignId, "D")), reason: "A slip" });
  expect((await freshEvaluation(campaignId)).recruiting.people).toBe(2);
});

test("the composition is at once what the evaluation later finds", async () => {
  const campaignId = await newCampaign({ people: 10, offlineOnly: false });
  await importCrew(campaignId, "subject,age,gender", "A,20,f", "B,40,m", "C,60,m", "D,30,m", "E,30,f", "F,30,f");
  const rows = ["A,enrol", "B,enrol", "C,practice", "E,enrol", "P041,enrol"].map(
    (row) => `2027-03-01T08:00:00Z,${row},1,1,accept`,
  );
  await importFile(
    campaignId,
    ["timestamp,subject,kind,transaction,attempt,outcome", ...rows].join("\n"),
    "log.csv",
    "log",
  );
  expect((await services.listCrew(mia, { campaignId })).nextCode).toBe("P042");
  await setStatus(campaignId, ["B", "C", "D"], "dropped-out");
  await setStatus(campaignId, ["E"], "withdrawn");
  await services.addCrewMember(mia, { campaignId, member: { subject: "P041", gender: "male", status: "reserve" } });

  const { recruiting, tested } = await services.getComposition(mia, { campaignId });
  expect([recruiting.people, tested.people]).toEqual([4, 3]);
  const evaluation = await freshEvaluation(campaignId);
  expect([recruiting, tested.distributions]).toEqual([evaluation.recruiting, evaluation.crew.distributions]);
  const practised = { ...(await target(campaignId, "C")), reason: "A slip" };
  await expect(services.removeCrewMember(mia, practised)).rejects.toThrow("cannot be removed");
});

test("consent is recorded for many at once, or for none if one of them has changed", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender,familiar", "A,30,f,yes", "B,30,m,no");
  const [members, opened] = [await crewOf(campaignId), await target(campaignId, "A")];
  const preparation = { consentForm: "v2", consentDate: "2027-01-02", shareWithVendor: false };
  await services.recordPreparation(eve, { campaignId, members, preparation });
  expect((await crewOf(campaignId)).map(({ member }) => member)).toMatchObject([
    { ...preparation, familiar: true },
    { ...preparation, familiar: false },
  ]);

  const stale = { campaignId, members: [await entryOf(campaignId, "A"), members[1]!], preparation: { briefed: true } };
  await expect(services.recordPreparation(eve, stale)).rejects.toThrow("Someone else changed B");
  expect((await entryOf(campaignId, "A")).member.briefed).toBeNull();
  await expect(services.updateCrewMember(mia, { ...opened, member: { subject: "A" } })).rejects.toThrow("Someone else");
});

test("a code is linked to a person later, and a member is not reached through another campaign", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender", "A,30,f", "B,30,m");
  await services.identifyCrewMember(mia, { ...(await target(campaignId, "A")), identity: { name: "Oona Kettu" } });
  const { id: personId, traits, campaigns } = await personNamed("Oona Kettu");
  expect([traits.age, campaigns]).toEqual([30, [{ id: campaignId, name: "Synthetic phone", subject: "A" }]]);
  const other = await target(campaignId, "B");
  await expect(services.identifyCrewMember(mia, { ...other, personId })).rejects.toThrow("as A");
  await expect(services.updateCrewMember(mia, { ...other, member: { subject: "A" } })).rejects.toThrow("has this code");
  const elsewhere = { ...other, campaignId: await newCampaign(), reason: "A slip" };
  await expect(services.removeCrewMember(mia, elsewhere)).rejects.toThrow("not found");
});

import { expect, test } from "vitest";
import * as services from "@/lib/services/registry";
import { crewOf, entryOf, importCrew, personNamed, setStatus } from "./support/crew";
import { ended, newCampaign, upload, useLab } from "./support/lab";
import { eve, mia } from "./support/users";

useLab();

test("a second file changes only the cells that it fills, and undoes no withdrawal", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender,ethnicity,status", "A,30,f,Sami,reserve", "B,40,m,,");
  await setStatus(campaignId, ["B"], "withdrawn");
  const { result } = await importCrew(
    campaignId,
    "subject,age,gender,briefed,status",
    "A,31,,yes,",
    "B,41,m,yes,active",
    "C,20,f,,",
  );
  expect(result).toMatchObject({
    summary: "1 person added, 1 updated.",
    warnings: [expect.stringContaining("consent: B.")],
  });
  expect((await crewOf(campaignId)).map(({ member }) => member)).toMatchObject([
    { age: 31, gender: "female", ethnicity: "Sami", briefed: true, status: "reserve" },
    { age: 40, status: "withdrawn" },
    { subject: "C", status: "active" },
  ]);
});

test("a file finds its people in the pool, and warns of the doubtful ones", async () => {
  const header = "subject,age,gender,name,email";
  await importCrew(
    await newCampaign(),
    header,
    "A,30,f,Inês Prado,ines@example.org",
    "B,30,m,Piet Claes,piet@example.org",
  );
  const campaignId = await newCampaign();
  const { result } = await importCrew(
    campaignId,
    header,
    "K,31,f,Ines Prado,INES@example.org",
    "L,30,m,Piet Claes,",
    "M,30,f,Ruth Okafor,",
    "N,30,f,Okafor Ruth,",
  );
  expect(result).toMatchObject({
    summary: "4 people added, 0 updated. 1 found in the pool.",
    warnings: [expect.stringContaining("one person: N and M."), expect.stringContaining("in the pool: L.")],
  });
  expect((await personNamed("Ines Prado")).campaigns.map(({ subject }) => subject)).toEqual(["A", "K"]);
});

test("a code that the roster has under another name refuses the whole file", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender,name", "A,30,f,Greta Holm");
  const { failure } = await importCrew(
    campaignId,
    "subject,age,gender,name",
    "B,30,f,Yara Nasser",
    "A,50,m,Bruno Tesch",
  );
  expect(failure?.problems).toMatchObject([{ line: 3, cause: expect.stringContaining("another name for A") }]);
  expect(await crewOf(campaignId)).toMatchObject([{ member: { age: 30 }, person: { name: "Greta Holm" } }]);
  expect(await personNamed("Yara Nasser")).toBeUndefined();
});

test("a code that lost its zeros in a spreadsheet is asked about", async () => {
  const campaignId = await newCampaign();
  await importCrew(campaignId, "subject,age,gender", "007,30,f");
  const { id: jobId } = await importCrew(campaignId, "subject,age,gender", "7,31,f");
  await ended(campaignId, await services.answerImportQuestion(mia, { campaignId, jobId, answer: "loose" }));
  expect(await crewOf(campaignId)).toHaveLength(1);
  expect((await entryOf(campaignId, "007")).member.age).toBe(31);
});

test("an evaluator cannot change the roster by a file", async () => {
  const campaignId = await newCampaign();
  const file = await upload(campaignId, "subject,age,gender\nA,30,f", "crew.csv");
  const { failure } = await ended(campaignId, await services.importFile(eve, { ...file, kind: "crew" }));
  expect(failure?.message).toContain("Only a lab manager");
  expect(await crewOf(campaignId)).toEqual([]);
});

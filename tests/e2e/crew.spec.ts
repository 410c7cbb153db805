import type { Page } from "@playwright/test";
import { PLAN } from "../integration/support/samples";
import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { addMember, alertOn, card, expectAccessible, importCrew } from "./support/steps";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("246 people are imported, consented at once and balanced from the reserves", async ({
  manager,
  certifier,
  campaign,
}) => {
  const line = (number: number, gender: string, status = "") =>
    `P${String(number).padStart(3, "0")},Synthetic ${number},${18 + (number % 50)},${gender},${status}`;
  const crew = Array.from({ length: 246 }, (_, at) => line(at + 1, at < 98 ? "female" : "male"));
  await importCrew(manager, campaign, [
    "subject,name,age,gender,status",
    ...crew,
    line(247, "male", "reserve"),
    line(248, "female", "reserve"),
  ]);

  await manager.getByLabel("Select all 248").check();
  await button(manager, "Record consent and briefing").click();
  await manager.getByLabel("Consent form version").fill("v3");
  await manager.getByLabel("Consent date").fill("2027-01-02");
  for (const label of ["Briefed", "Familiar with such devices"]) await manager.getByLabel(label).selectOption("Yes");
  await expectAccessible(manager);
  await button(manager, "Record").click();
  await expect(manager.getByText("246 of 246")).toBeVisible();
  await expectAccessible(manager);

  // 98 of 246 is 39.8 %, and 99 of 247 is 40.1 %.
  await manager.getByRole("link", { name: "Composition" }).click();
  await expect(manager.getByRole("heading", { name: "1 more woman needed." })).toBeVisible();
  await expect(card(manager, "Gender").getByRole("img")).toHaveAccessibleName(/Female: 98 \(39\.8\s%\), too few/);
  await expect(card(manager, "Reserves to call").getByRole("row").last()).toContainText("P248");
  await expectAccessible(manager);
  await button(manager, "Call up").click();
  await manager.getByRole("dialog").getByRole("button", { name: "Call up" }).click();
  await expect(manager.getByText("Quotas met")).toBeVisible();

  await addMember(manager, campaign, ACCOUNTS.certifier);
  await certifier.goto(`${campaign}/crew?crew.subject=P001&crew.subject=P004`);
  await expect(certifier.getByText("2 of 248 rows")).toBeVisible();
  expect(await certifier.content()).not.toContain("Synthetic 4");
  await certifier.getByRole("link", { name: "P004" }).click();
  await expect(card(certifier, "Consent and briefing")).toContainText("v3");
  await expect(card(certifier, "Identity")).toBeHidden();
});

test("the form offers the person who is already in the pool, and warns of a second code", async ({
  manager,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400));
  await manager.goto("/people");
  await button(manager, "Add person").click();
  await manager.getByLabel("Name", { exact: true }).fill("Renée Exemple");
  await manager.getByLabel("Age", { exact: true }).fill("44");
  await manager.getByRole("dialog").getByRole("button", { name: "Add person" }).click();
  await expect(manager.getByRole("dialog")).toBeHidden();

  await manager.goto(`${campaign}/crew/add`);
  await manager.getByLabel("Name", { exact: true }).fill("exemple renee");
  await manager.getByRole("button", { name: "Use this person" }).click();
  await expect(manager.getByLabel("Age", { exact: true })).toHaveValue("44");
  await button(manager, "Add to the roster").click();
  await expect(manager.getByRole("row", { name: /P001/ })).toContainText("Renée Exemple");

  await manager.getByRole("link", { name: "Add a person" }).click();
  await manager.getByLabel("Name", { exact: true }).fill("Renee Exemple");
  await button(manager, "Add to the roster").click();
  await expect(manager.getByText("This may be P001")).toBeVisible();
  await expectAccessible(manager);
  await manager.getByLabel("This is a different person").check();
  await button(manager, "Add to the roster").click();
  await expect(manager.getByText(/^P001 .+ and P002 .+: same name/)).toBeVisible();

  await manager.getByRole("table").getByRole("link", { name: "P002" }).click();
  await button(manager, "Remove").click();
  await manager.getByLabel("Reason").fill("Entered twice");
  await manager.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(manager.getByText("1 row")).toBeVisible();

  await manager.getByRole("link", { name: "P001" }).click();
  await button(manager, "Erase: Renée Exemple").click();
  await button(manager, "Erase").click();
  await expect(card(manager, "Identity")).toContainText("It has been erased.");
});

test("the pool and a code's own page link people, with a warning before the planned size is lost", async ({
  manager,
  lab,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400));
  async function call(service: string, data: object) {
    const response = await manager.request.post(`/api/services/${service}`, { data, headers: { origin: lab.url } });
    await expect(response).toBeOK();
    return response.json();
  }
  const { campaignId } = await call("create-campaign", { plan: { ...PLAN, people: 2 } });
  await call("create-person", { identity: { name: "Invented Volunteer" }, traits: { gender: "male" } });
  await call("add-crew-member", { campaignId, member: { subject: "V1", gender: "male" } });

  await manager.goto(`/campaigns/${campaignId}/crew/pool?people.q=invented`);
  await manager.getByLabel("Select Invented Volunteer").check();
  await button(manager, "Add to the roster").click();
  const dialog = manager.getByRole("dialog");
  await dialog.getByRole("button", { name: "Add to the roster" }).click();
  await expect(dialog).toContainText("a crew of the planned 2 could no longer meet every band");
  await dialog.getByLabel("Add them all the same").check();
  await dialog.getByRole("button", { name: "Add to the roster" }).click();
  await expect(manager.getByRole("row", { name: /V2/ })).toContainText("Invented Volunteer");

  await manager.getByRole("link", { name: "V1" }).click();
  await manager.getByRole("link", { name: "Link to a person" }).click();
  await manager.getByLabel("Name", { exact: true }).fill("Late Arrival");
  await button(manager, "Link to this person").click();
  await expect(card(manager, "Identity")).toContainText("Late Arrival");
  await button(manager, "Change status").click();
  await dialog.getByLabel("Dropped out").check();
  await dialog.getByLabel("Reason").fill("Moved abroad");
  await dialog.getByRole("button", { name: "Change status" }).click();
  await expect(card(manager, "In this campaign")).toContainText("Moved abroad");
});

test("of two people editing a member, the second is told and loses nothing", async ({
  manager,
  admin,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(409));
  await importCrew(manager, campaign, ["subject,age,gender", "a/b #1,30,f"]);
  await manager.getByRole("link", { name: "a/b #1" }).click();
  await manager.getByRole("link", { name: "Edit", exact: true }).click();
  await manager.getByLabel("Ethnicity").fill("Sami");
  await admin.goto(manager.url());
  await admin.getByLabel("Age", { exact: true }).fill("31");
  await button(admin, "Save").click();
  await expect(card(admin, "Details")).toContainText("31");
  await expectAccessible(admin);

  await button(manager, "Save").click();
  await expect(alertOn(manager)).toContainText("Someone else changed this");
  await expect(manager.getByLabel("Ethnicity")).toHaveValue("Sami");
  await manager.reload();
  await expect(manager.getByLabel("Age", { exact: true })).toHaveValue("31");
});

import { expect, refusedWith, test } from "./support/fixtures";
import { expectAccessible, importAndSeeResults } from "./support/steps";
import { csvFile, syntheticScores } from "./support/synthetic-scores";

test("axe finds nothing on any page in the sidebar, empty or full", async ({ admin, manager, campaign }) => {
  test.slow();
  await admin.goto(campaign);
  await expect(admin.getByRole("region", { name: "Next step" })).toBeVisible();
  await expectAccessible(admin);
  await expectAccessible(manager);
  await importAndSeeResults(manager, csvFile("scores.csv", syntheticScores({ falseAccepts: 2, falseRejects: 1 })));

  // Read from the sidebar, so that a new page is checked without a word here.
  const links = admin.getByRole("complementary").getByRole("link");
  const hrefs = () => links.evaluateAll((all) => all.map((link) => link.getAttribute("href")!));
  const ofCampaign = await hrefs();
  await admin.goto("/");
  const paths = new Set([...ofCampaign, ...(await hrefs())]);
  expect([...paths]).toEqual(expect.arrayContaining(["/users", "/account", `${campaign}/results`]));
  for (const path of paths) {
    await admin.goto(path);
    await expectAccessible(admin);
    const tabs = admin.getByRole("navigation", { name: "Views of the results" }).getByRole("link");
    for (const tab of await tabs.all()) paths.add((await tab.getAttribute("href"))!);
  }
  expect([...paths]).toContain(`${campaign}/results/curves`);
});

test("axe finds nothing on the pages outside it", async ({ page, expectedErrors }) => {
  expectedErrors.push(refusedWith(404));
  for (const path of ["/sign-in", "/set-up", "/nowhere"]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});

test("at tablet width the sidebar is a menu that works by keyboard", async ({ manager, campaign }) => {
  await manager.setViewportSize({ width: 820, height: 1100 });
  await expect(manager.getByRole("link", { name: "Plan", exact: true })).toBeHidden();
  await manager.getByRole("button", { name: "Menu" }).press("Enter");
  await expectAccessible(manager);
  await manager.getByRole("link", { name: "Plan", exact: true }).press("Enter");
  await expect(manager).toHaveURL(`${campaign}/plan`);
  await expect(manager.getByRole("dialog")).toBeHidden();
});

import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { download, expectAccessible } from "./support/steps";

test("a change is found from its record, filtered, exported and held against a head", async ({ manager, campaign }) => {
  await manager.goto(`${campaign}/plan`);
  await manager.getByLabel("Threshold", { exact: true }).fill("42");
  await manager.getByRole("button", { name: "Save plan" }).click();
  await expect(manager.getByText("Saved")).toBeVisible();

  await manager.getByRole("button", { name: "History" }).click();
  await expect(manager.getByRole("dialog").getByRole("listitem").first()).toContainText("Threshold: 50 → 42");
  await expectAccessible(manager);
  await manager.getByRole("link", { name: "Filter or export" }).click();
  await manager.getByRole("combobox", { name: "Action" }).selectOption("Changed the plan or ToE");
  await expect(manager).toHaveURL(/action=update-plan/);
  await expect(manager.getByText("1 entry.")).toBeVisible();
  const csv = await readFile(await download(manager, "Export CSV"), "utf8");
  expect(csv.trim().split("\n").slice(1)).toEqual([expect.stringContaining("Threshold: 50,Threshold: 42")]);

  const head = (await manager.getByText(/^[0-9a-f]{64}$/).textContent())!;
  await manager.goto(`${campaign}/history?length=2&head=${head}`);
  await expect(manager.getByText("The history contains this audit head.")).toBeVisible();
  await manager.getByRole("button", { name: "Look for an audit head" }).click();
  await manager.getByLabel("Number of entries").fill("1");
  await manager.getByRole("button", { name: "Look for it" }).click();
  await expect(manager.getByText("The history does not contain this audit head.")).toBeVisible();

  for (const path of ["/lab", "/history"]) {
    await manager.goto(path);
    await expectAccessible(manager);
  }
});

import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { download, expectAccessible, importCrew } from "./support/steps";

test("a table keeps its search, filter, order and page in the URL, and exports what it shows", async ({
  admin,
  lab,
}) => {
  const names = Array.from({ length: 27 }, (_, index) => `Batch ${index + 1}`);
  for (const [index, name] of [...names, "=1+1 batch"].entries()) {
    const data = {
      name,
      email: `b${index}@table.test`,
      role: name === "Batch 1" ? "evaluator" : "certifier",
    };
    await expect(
      await admin.request.post("/api/services/invite-user", { data, headers: { origin: lab.url } }),
    ).toBeOK();
  }
  const firstCells = admin.locator("tbody td:first-child");

  await admin.goto("/users");
  await admin.getByLabel("Search Users").pressSequentially("batch ");
  await admin.getByRole("button", { name: "Filter by Role" }).click();
  await admin.getByRole("checkbox", { name: "Certifier 27" }).check();
  await expectAccessible(admin);
  await admin.keyboard.press("Escape");
  await admin.getByRole("button", { name: "Name" }).click();
  await expect(admin.getByRole("columnheader", { name: "Name" })).toHaveAttribute("aria-sort", "descending");
  await admin.getByRole("button", { name: "Next page" }).click();
  await expect(admin).toHaveURL(/users\.page=2/);
  await admin.reload();

  expect(Object.fromEntries(new URL(admin.url()).searchParams)).toEqual({
    "users.q": "batch ",
    "users.role": "Certifier",
    "users.sort": "-name",
    "users.page": "2",
  });
  await expect(firstCells).toHaveText(["Batch 2", "=1+1 batch"]);

  const lines = (await readFile(await download(admin, "Export CSV"), "utf8")).split("\r\n");
  expect(lines).toHaveLength(28);
  expect(lines.slice(0, 2)).toEqual([
    "\ufeffName,Email,Role,Status,Codes",
    "Batch 27,b26@table.test,Certifier,Link unused,Off",
  ]);
  expect(lines.at(-1)).toBe(`"'=1+1 batch",b27@table.test,Certifier,Link unused,Off`);

  await admin.getByRole("button", { name: "Clear" }).click();
  await expect(admin).toHaveURL("/users?users.sort=-name");

  await admin.goto("/users?users.q=table.test&users.role=Evaluator&users.sort=nonsense&users.page=99");
  await expect(firstCells).toHaveText(["Batch 1"]);
});

test("a table that the server pages is searched, exported and ticked whole", async ({ manager, campaign }) => {
  const crew = Array.from({ length: 320 }, (_, at) => `P${at + 101},30,${at % 4 ? "male" : "female"}`);
  await importCrew(manager, campaign, ["subject,age,gender", ...crew]);
  const codes = manager.locator("tbody td:nth-child(2)");
  await manager.getByLabel("Search Crew").pressSequentially("p41");
  await expect(manager.getByText("10 of 320 rows")).toBeVisible();
  await expect(manager.getByLabel("Search Crew")).toBeFocused();
  await manager.getByRole("button", { name: "Clear" }).click();
  await manager.getByRole("button", { name: "Filter by Gender" }).click();
  await manager.getByRole("checkbox", { name: "Female 80" }).check();
  await manager.keyboard.press("Escape");
  await manager.getByRole("button", { name: "Last page" }).click();
  await expect(codes).toHaveText(["P401", "P405", "P409", "P413", "P417"]);

  const address = manager.url();
  expect((await readFile(await download(manager, "Export CSV"), "utf8")).split("\r\n")).toHaveLength(81);
  await manager.goto(address);
  await manager.getByLabel("Select P417").check();
  await manager.getByRole("button", { name: "First page" }).click();
  await manager.getByLabel("Select P101").check();
  await expect(manager.getByText("2 selected")).toBeVisible();
  await manager.goto(address);
  await manager.getByLabel("Select all 80").click();
  await expect(manager.getByText("80 selected")).toBeVisible();
});

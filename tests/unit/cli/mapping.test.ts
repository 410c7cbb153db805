import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture } from "../../support/answers";
import { upperbound } from "../../support/cli";
import { scratchFolder, sourceOf } from "../../support/files";

test("a refusal prints a mapping that reads the folder once it is filled in", () => {
  const folder = scratchFolder();
  cpSync(fixture("clean-campaign"), folder, { recursive: true });
  const crew = join(folder, "crew.csv");
  writeFileSync(crew, readFileSync(crew, "utf8").replace("age", "Alter"));
  const { status, stderr } = upperbound("evaluate", folder);
  expect(status).toBe(2);

  const mapping = sourceOf(stderr.slice(stderr.indexOf("{")).replace('"Alter": null', '"Alter": "age"'), "crew.json");
  expect(upperbound("evaluate", folder, "--mapping", mapping.path, "--json").json().rows.scores.read).toBe(3666);
});

test("analyse takes a NIST log's subjects from a second table", () => {
  const log = sourceOf("enrollTempl verifTempl simScore returnCode\na b 9 0\nc b 1 0\n", "match.log");
  const subjects = sourceOf("template,subject\na,P1\nb,P1\nc,P2\n");
  expect(upperbound("analyse", log.path, "--subjects", subjects.path, "--json").json()).toMatchObject({
    mated: 1,
    nonMated: 1,
  });
});

test("analyse counts a template against its namesake only when told that they differ", () => {
  const log = sourceOf("enrollTempl verifTempl simScore\nA_1 A_1 9\nB_1 A_1 1\n", "match.log");
  const command = ["analyse", log.path, "--name-pattern", "{subject}_{*}", "--json"];
  expect(upperbound(...command).status).toBe(2);
  expect(upperbound(...command, "--same-name", "different").json()).toMatchObject({ mated: 1 });
});

test("template prints a header", () => {
  expect(upperbound("template", "log").stdout).toMatch(/^timestamp,subject,kind,outcome,.*\n$/);
});

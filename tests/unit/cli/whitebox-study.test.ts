import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { upperbound } from "../../support/cli";
import { scratchFolder, sourceOf } from "../../support/files";
import { ONE_LEVEL, TINY } from "../../support/study";

const DESIGN = sourceOf(JSON.stringify(TINY), "design.json").path;
// Each thread has a start-up of its own.
const run = (command, ...options) => upperbound("whitebox", command, "--design", DESIGN, "--threads", "1", ...options);

const always = (score) =>
  `for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) console.log(${score});`;

function matchersFile(script: string) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "matcher.cjs"), script);
  const matchers = [{ id: "mine", command: [process.execPath, "matcher.cjs"], format: "iso-2005" }];
  writeFileSync(join(folder, "matchers.json"), JSON.stringify({ matchers }));
  return folder;
}

test("the JSON is the same on any number of threads, and after an interruption", () => {
  const options = ["--json", "--genuine", "20", "--impostor", "240"];
  const work = scratchFolder();
  const first = run("study", ...options, "--work", work);
  expect(first.json().design).toMatchObject({ levels: ONE_LEVEL, accuracy: { genuine: 20, impostor: 240, far: 0.1 } });
  expect(run("study", ...options, "--threads", "3").stdout).toBe(first.stdout);

  const saved = join(work, readdirSync(work)[0]);
  expect(readdirSync(saved)).toHaveLength(4);
  rmSync(join(saved, "3.json"));
  truncateSync(join(saved, "0.json"), 40);
  expect(run("study", ...options, "--work", work)).toMatchObject({
    stdout: first.stdout,
    stderr: expect.stringContaining("1,560 of 2,128 comparisons were already"),
  });
});

test("saved work is not used for another seed or a changed matcher, and a matcher's fault ends the study", () => {
  const folder = matchersFile(always(7));
  const options = ["--matchers", join(folder, "matchers.json"), "--matcher", "mine", "--work", scratchFolder()];
  expect(run("uncertainty", ...options).stdout).toContain("Scores from 7 to 7");
  expect(run("uncertainty", ...options, "--seed", "2")).toMatchObject({ status: 0, stderr: "" });
  writeFileSync(join(folder, "matcher.cjs"), always('"oops"'));
  expect(run("uncertainty", ...options)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/"oops" in place of a score.*finger 1, impression 1/),
  });
});

test("a matcher that is replaced while it runs ends the study", () => {
  const folder = matchersFile(`${always(7)} require("fs").appendFileSync(__filename, " ");`);
  const replaced = run("uncertainty", "--matchers", join(folder, "matchers.json"), "--matcher", "mine");
  expect(replaced).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("never mixed") });
});

test("a report draws the lab's own model", () => {
  const model = sourceOf(JSON.stringify({ ...ourModel(), name: "Dry skin" }), "model.json").path;
  const report = join(scratchFolder(), "study.docx");
  run("uncertainty", "--model", model, "--report", report);
  const text = Buffer.from(unzipSync(readFileSync(report))["word/document.xml"]).toString();
  expect(text).toContain("The distortion model. Dry skin");
});

test("a vendor's scores stand beside the built-in matcher's, in the text, the charts and the report", () => {
  const folder = scratchFolder();
  const [zip, report] = [join(folder, "vendor.zip"), join(folder, "report.json")];
  expect(run("accuracy", "--export", zip, "--format", "xyt").stdout).toContain("90 templates and 240 pairs");
  const pairs = Buffer.from(unzipSync(readFileSync(zip))["pairs.tsv"]).toString();
  const { path } = sourceOf(pairs.replaceAll("\n", "\t5\n"), "acme.tsv");
  const { stdout } = run("accuracy", "--scores", path, "--charts", folder, "--report", report);
  expect(stdout).toMatch(/Built-in matcher[^]*none +100\.0[^]*acme[^]*none +0\.0/);
  expect(JSON.parse(readFileSync(report, "utf8")).matchers.map(({ id }) => id)).toEqual(["built-in", "acme"]);
  expect(readFileSync(join(folder, "tar.svg"), "utf8")).toContain("acme");
  expect(run("accuracy", "--scores", path, "--scores-only", "--json").json().matchers).toMatchObject([{ id: "acme" }]);
});

test("a wrong design or output is refused before any work", () => {
  const refusal = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
  const wrong = sourceOf('{"levels": {"missing": [20]}}', "design.json").path;
  expect(upperbound("whitebox", "study", "--design", wrong)).toMatchObject(refusal("levels.missing.0: Use 0 to 1"));
  expect(run("study", "--report", DESIGN)).toMatchObject(refusal("one of the files to be read"));
});

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unzipFolder } from "@/lib/protocol/folder/unzip-folder";
import { zipFolder } from "@/lib/protocol/folder/write-folder";
import { fixture } from "../../support/answers";
import { soundCampaign } from "../../support/campaign";
import { upperbound } from "../../support/cli";
import { expectAnswers } from "../../support/expected";
import { scratchFolder, sourceOf } from "../../support/files";
import { tableOf } from "../../support/scores";
import { PARTICULARS } from "../report/sample";

test.each(["clean-campaign", "faulty-campaign"])("%s gives its known answers", (name) => {
  const { status, stderr, json } = upperbound("evaluate", fixture(name), "--json");
  expect([status, stderr]).toEqual([0, ""]);
  expectAnswers(json(), fixture(`${name}.expected.json`));
});

test("--strict exits with 1 on a violation, and --report writes a PDF of the same figures", () => {
  const report = join(scratchFolder(), "report.pdf");
  const { status, stdout } = upperbound("evaluate", fixture("faulty-campaign"), "--strict", "--report", report);
  expect(status).toBe(1);
  expect(stdout).toMatch(/6 in 7,442 transactions\. Claim 1.%: INCONCLUSIVE[^]*violation, unknown-subject.*\(P999\)/);
  expect(execFileSync("pdftotext", ["-raw", report, "-"], { encoding: "utf8" })).toContain("7,442");
});

test.each([
  ["campaign.json", ['"threshold"', '"treshold"'], /threshold: Enter[^]*treshold/],
  ["campaign.json", ['"iso-19795-9"', '"iso"'], /no profile "iso"/],
  ["campaign.json", ["{", '{"formatVersion": 99,'], /formatVersion is 99.*newer Upperbound/],
  ["campaign.json", ["}", ""], /campaign\.json: it is not JSON/],
  ["campaign.json", ["Europe/Berlin", "BST"], /timeZone: Name a time zone/],
  ["crew.csv", ["59,male", "59,mael"], /crew\.csv, line 2, column gender.*"mael"/],
  ["transactions.csv", [",P002,", ",p2,"], /"p2" and "P002"[^]*--codes loose/],
  ["scores.csv", ["P003,right-index,P001", "P002,right-index,P001"], /scores\.csv, line 4.*10\.6 on line 3/],
])("a fault in %s is refused with exit 2", (file, [from, to], message) => {
  const folder = scratchFolder();
  cpSync(fixture("clean-campaign"), folder, { recursive: true });
  writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  expect(upperbound("evaluate", folder)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("an export's report lists the lab's originals only while its files are untouched", async () => {
  const [zip, folder, report] = [sourceOf("", "folder.zip"), scratchFolder(), join(scratchFolder(), "out.JSON")];
  const lab = soundCampaign(4);
  await zipFolder({ campaign: lab.campaign(), tables: [tableOf(lab.scores)], particulars: PARTICULARS }, zip.path);
  await unzipFolder(zip, folder);
  const run = () => ({
    stderr: upperbound("evaluate", folder, "--report", report).stderr,
    inputs: JSON.parse(readFileSync(report, "utf8")).report.inputs,
  });
  expect(run()).toEqual({ stderr: "", inputs: PARTICULARS.inputs });

  const scores = readFileSync(join(folder, "scores.csv"), "utf8").replace(",10\n", ",11\n");
  writeFileSync(join(folder, "scores.csv"), scores);
  expect(run()).toMatchObject({
    stderr: expect.stringContaining("Changed since the export: scores.csv."),
    inputs: [
      { name: "crew.csv", rows: 4 },
      { name: "transactions.csv", rows: 24 },
      { name: "scores.csv", rows: 80, sha256: createHash("sha256").update(scores).digest("hex"), supplier: "" },
      PARTICULARS.inputs[1],
    ],
  });
});

test.each([
  ["report.txt", /must end in one of \.pdf/],
  ["absent/report.pdf", /no such folder/],
  ["report.json", /folder's own files/],
])("--report %s is refused before the scores are read", (name, cause) => {
  const folder = scratchFolder();
  cpSync(fixture("clean-campaign"), folder, { recursive: true });
  writeFileSync(join(folder, "scores.csv"), "unreadable");
  expect(upperbound("evaluate", folder, "--report", join(folder, name))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test("comparisons lists what the faulty campaign lacks, and nothing for the clean one", () => {
  const rowsOf = (name) => upperbound("comparisons", fixture(name)).stdout.trimEnd().split("\n").slice(1);
  expect(rowsOf("clean-campaign")).toEqual([]);
  const nonMated = rowsOf("faulty-campaign")
    .map((row) => row.split(","))
    .filter(([reference, , , probe]) => reference !== probe);
  expect([...new Set(nonMated.map(([, , , probe]) => probe))].sort()).toEqual(["P006", "P013"]);
});

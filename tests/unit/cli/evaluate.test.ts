import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { upperbound } from "../../support/cli";
import { expectAnswers, fixture } from "../../support/expected";
import { scratchFolder } from "../../support/files";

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

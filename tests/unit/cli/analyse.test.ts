import { expect, test } from "vitest";
import { fixture } from "../../support/answers";
import { upperbound } from "../../support/cli";
import { expectAnswers } from "../../support/expected";
import { sourceOf } from "../../support/files";

const LOPSIDED = ["analyse", fixture("lopsided.csv"), "--threshold", "50"];

test("--json prints the known answers and nothing else", () => {
  const { status, stderr, json } = upperbound(...LOPSIDED, "--json");
  expect([status, stderr]).toEqual([0, ""]);
  expectAnswers(json(), fixture("lopsided.expected.json"));
});

test("the summary leads with the verdict, and exits with 0 whatever it is", () => {
  const { status, stdout } = upperbound(...LOPSIDED, "--claim-far", "1:20", "--claim-frr", "1%");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^FAR 0\.66.%, 15 in 2,274 transactions\. Claim 5.%: SUPPORTED/);
  expect(stdout).toMatch(/4 in 94 transactions\. Claim 1.%: NOT SUPPORTED[^]*seed 19795[^]*on trust/);
});

test("--strict exits with 1 unless every claim is supported", () => {
  expect(["5%", "1%"].map((claim) => upperbound(...LOPSIDED, "--strict", "--claim-far", claim).status)).toEqual([0, 1]);
  expect(upperbound("analyse", fixture("lopsided.csv"), "--strict", "--claim-far", "5%").status).toBe(1);
});

test("--profile holds the scores to that profile's least crew and claims", () => {
  const { findings } = upperbound(...LOPSIDED, "--profile", "bsi-tr-03166-10000", "--claim-far", "5%", "--json").json();
  expect(findings.filter(({ level }) => level === "violation").map(({ message }) => message)).toEqual([
    expect.stringContaining("requires 245 subjects"),
    expect.stringContaining("at most 0.01"),
  ]);
});

test.each([
  [[...LOPSIDED, "--replicates", "999"], "from 1,000"],
  [[...LOPSIDED, "--claim-far", "5"], "above 0 and below 1"],
  [[...LOPSIDED, "--confidence", "0.5"], "above 0.5"],
  [[...LOPSIDED, "--distance", "--similarity"], "cannot be used with"],
  [[...LOPSIDED, "--encoding", "klingon"], "klingon"],
  [[...LOPSIDED, fixture("lopsided.csv")], "named twice"],
  [["analyse", "absent.csv"], "absent.csv: there is no such file"],
  [["analyse"], "Name a score file"],
  [["plan"], "--far, --frr or both"],
])("%j is refused with exit 2", (args, cause) => {
  expect(upperbound(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a question names the options that settle it, and negative values are taken", () => {
  const { path } = sourceOf("A A x 9\nB A x -1\nB A x 2\n");
  expect(upperbound("analyse", path).stderr).toMatch(/--failure-score -1[^]*--failure-score none/);
  const { json } = upperbound("analyse", path, "--failure-score", "-1", "--threshold", "-0.5", "--json");
  expect(json().fmr).toMatchObject({ errors: 1, trials: 1 });
});

test("plan gives both rules for both rates", () => {
  expect(
    upperbound("plan", "--far", "0.01%", "--frr", "0.01", "--transactions", "5", "--instances", "2", "--json").json(),
  ).toMatchObject({
    far: {
      ruleOfThree: { trials: 30_000, subjects: 246, people: 123 },
      ruleOfThirty: { trials: 300_000, subjects: 776 },
    },
    frr: { ruleOfThree: { trials: 300, subjects: 60 }, ruleOfThirty: { trials: 3000, subjects: 600 } },
  });
});

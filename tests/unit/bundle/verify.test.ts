import "../../support/render-once";
import { describe, expect, test } from "vitest";
import { compareResults } from "@/lib/bundle/differences";
import {
  edited,
  faultsOf,
  issueBundle,
  LAB_KEY,
  newKey,
  signedAgain,
  smallCampaign,
  unzipped,
  verify,
  zipped,
} from "../../support/bundle";
import { refusalOf } from "../../support/files";

const BUNDLE = await issueBundle();
const FILES = await unzipped(BUNDLE);
const PARQUET = await unzipped(await issueBundle(undefined, 0));

const replaced = (file: Buffer, from: string | RegExp, to: string) =>
  Buffer.from(file.toString("latin1").replace(from, to), "latin1");

test("an honest bundle passes every check, with its scores as CSV or as Parquet", async () => {
  expect(Object.keys(PARQUET)).toContain("campaign/scores.parquet");
  for (const bundle of [BUNDLE, PARQUET]) {
    const verification = await verify(bundle, LAB_KEY.fingerprint);
    expect(verification).toMatchObject({
      failures: [],
      unchecked: [],
      differences: [],
      verified: true,
      trusted: true,
      fingerprint: LAB_KEY.fingerprint,
      results: {
        far: { errors: 0, trials: 57 },
        frr: { errors: 1, trials: 19 },
        violations: [{ code: "not-briefed" }],
      },
    });
    expect(new Set(Object.values(verification.checks))).toEqual(new Set(["passed"]));
  }
});

test("exclusions and amendments are there as tables, in which no text is a formula", () => {
  expect(FILES["exclusions.csv"].toString()).toContain("P04,right-index,5,'=Wet finger,Test,2027-04-01");
  expect(FILES["amendments.csv"].toString()).toContain("Threshold,40,50,Misread,Test,2027-04-01");
});

test("another key than the one to trust fails", async () => {
  expect(faultsOf(await verify(BUNDLE, newKey().fingerprint))).toEqual(["key null"]);
});

const withFalseAccept = smallCampaign();
withFalseAccept.score("P01", "1", "P02").score = 60;
const OTHER = await unzipped(await issueBundle(withFalseAccept, 0));

describe.each([
  ["with the manifest left alone", (files) => files],
  ["and signed again with another key", (files) => signedAgain(files)],
])("a bundle changed %s", (how, seal) => {
  const isSignedAgain = how.includes("again");
  async function expectNamed(files, name: string, check: string) {
    const verification = await verify(seal(files));
    expect(verification.verified).toBe(false);
    expect(faultsOf(verification)).toContain(`${check} ${name}`);
    expect(faultsOf(verification)).toContain(isSignedAgain ? "agreement manifest.json" : `files ${name}`);
    return verification;
  }

  test.each([
    ["campaign/scores.csv", FILES, replaced(FILES["campaign/scores.csv"], /,10\n/, ",60\n")],
    ["campaign/scores.parquet", PARQUET, OTHER["campaign/scores.parquet"]],
  ])("in one score of %s names the file and the figures that moved", async (name, files, changed) => {
    const { differences, results } = await expectNamed({ ...files, [name]: changed }, name, "agreement");
    expect(differences).toContainEqual({ path: "far.errors", stated: 0, recomputed: 1 });
    expect(differences.filter(({ path }) => path.startsWith("frr"))).toEqual([]);
    expect(results.far.errors).toBe(1);
  });

  test("in one figure names it, and blames no other file", async () => {
    const results = edited(FILES["results.json"], (json) => (json.frr.errors = 0));
    const { differences, checks } = await expectNamed({ ...FILES, "results.json": results }, "results.json", "figures");
    expect(differences).toEqual([{ path: "frr.errors", stated: 0, recomputed: 1 }]);
    expect(checks.documents).toBe("passed");
  });

  test.each(["report.pdf", "report.docx", "results.xlsx"])("in %s names it", async (name) => {
    const { differences } = await expectNamed({ ...FILES, [name]: OTHER[name] }, name, "documents");
    expect(differences).toEqual([]);
  });

  test("in the list of exclusions names it", async () => {
    const changed = replaced(FILES["exclusions.csv"], /P04.*\n/, "");
    await expectNamed({ ...FILES, "exclusions.csv": changed }, "exclusions.csv", "documents");
  });
});

test("a manifest that was changed no longer fits its signature", async () => {
  const manifest = Buffer.concat([FILES["manifest.json"], Buffer.from(" ")]);
  const verification = await verify({ ...FILES, "manifest.json": manifest }, LAB_KEY.fingerprint);
  expect(faultsOf(verification)).toEqual(["signature manifest.json", "key null"]);
});

test.each([
  ["number", (issue) => (issue.number = "TR-2027-008")],
  ["key fingerprint", (issue, key) => (issue.keyFingerprint = key.fingerprint)],
  ["audit head", (issue) => (issue.audit.head = "0".repeat(64))],
])("a manifest with another %s than the report's fails, whichever build made it", async (what, change) => {
  const key = newKey();
  const files = signedAgain(FILES, key, (manifest) => {
    change(manifest.issue, key);
    manifest.software.build = "another";
  });
  const fault = { check: "agreement", file: "report.docx", message: expect.stringContaining(what) };
  expect((await verify(files)).failures).toContainEqual(fault);
});

test("an Office file that was only compressed otherwise is the same file", async () => {
  const docx = await zipped(await unzipped(FILES["report.docx"]), { level: 0 });
  expect((await verify(signedAgain({ ...FILES, "report.docx": docx }, LAB_KEY))).failures).toEqual([]);
});

describe("a bundle of an older release", () => {
  const older = (change, build = "older") =>
    signedAgain(
      { ...FILES, "report.pdf": OTHER["report.pdf"], "results.json": edited(FILES["results.json"], change) },
      LAB_KEY,
      (manifest) => (manifest.software.build = build),
    );
  const age = (json) => {
    delete json.spacing;
    delete json.far.independentTrials;
    json.findings[0].message = "As it was worded then";
  };

  test("passes with fewer keys, other words and another layout, and says what was not checked", async () => {
    const { failures, unchecked, checks } = await verify(older(age));
    expect(failures).toEqual([]);
    expect(unchecked.map(({ file }) => file)).toEqual(["results.json", "report.pdf"]);
    expect(checks).toMatchObject({ figures: "partial", documents: "partial" });
  });

  test("fails on a figure, a verdict or a finding all the same", async () => {
    const { differences } = await verify(
      older((json) => {
        json.far.verdict = "supported";
        json.frr.bounds.binomial *= 0.999999;
        json.findings.shift();
      }),
    );
    expect(differences.map(({ path }) => path)).toEqual([
      "far.verdict",
      "frr.bounds.binomial",
      "findings[not-briefed]",
    ]);
    expect(faultsOf(await verify(older((json) => delete json.findings)))).toEqual(["figures results.json"]);
  });

  test("is no excuse for a bundle of this build", async () => {
    const { build } = JSON.parse(FILES["manifest.json"].toString()).software;
    expect((await verify(older(age, build))).differences).toHaveLength(3);
  });
});

test("only the last digits of a fraction may differ", () => {
  const differ = (a, b) => compareResults({ a }, { a: b }).differences.length > 0;
  expect([
    differ(0.1 + 0.2, 0.3),
    differ(1e-7, 1.000001e-7),
    differ(0, 1e-300),
    differ(1e15, 1e15 + 1),
    differ(null, 0),
    differ("1", 1),
  ]).toEqual([false, true, true, true, true, true]);
});

test.each(["formatVersion", "methodVersion"])("a newer %s is refused by name", async (version) => {
  const files = signedAgain(FILES, LAB_KEY, (manifest) => Object.assign(manifest, { [version]: 99, files: "new" }));
  expect((await refusalOf(verify(files))).problems[0].cause).toMatch(new RegExp(`${version} is 99.*newer Upperbound`));
});

import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { omit } from "es-toolkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { edited, issueBundle, LAB_KEY, newKey, signedAgain, unzipped, zipped } from "../../support/bundle";
import { upperbound } from "../../support/cli";
import { scratchFolder, sourceOf } from "../../support/files";

const BUNDLE = await issueBundle();
const FILES = await unzipped(BUNDLE);
const { path } = sourceOf(BUNDLE, "bundle.zip");
/** For tests of a bundle that fails anyway, since these are slow to make again. */
const NO_DOCUMENTS = omit(FILES, ["report.pdf", "report.docx"]);

test("without a key it gives the verdicts, says what it cannot know, and leaves no file behind", () => {
  const temporary = scratchFolder();
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { status, stdout } = upperbound("verify", path);
  expect(status).toBe(0);
  for (const text of [LAB_KEY.fingerprint, "TR-2027-007, revision 2", "0 in 57", "not-briefed", "proves nothing"])
    expect(stdout).toContain(text);
  expect(upperbound("verify", sourceOf("text").path)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("as a ZIP file"),
  });
  expect(readdirSync(temporary)).toEqual([]);
});

test("--key takes a file or a whole fingerprint", async () => {
  const trusted = upperbound("verify", path, "--json", "--key", sourceOf(LAB_KEY.publicKey, "lab.pem").path);
  expect([trusted.status, trusted.json().trusted]).toEqual([0, true]);
  const other = newKey().fingerprint;
  const short = sourceOf(await zipped(NO_DOCUMENTS)).path;
  expect(upperbound("verify", short, "--key", other.toUpperCase().replace(/..../g, "$& "))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(new RegExp(`^FAILED[^]*${other}, did not sign`)),
  });
  for (const key of ["", LAB_KEY.fingerprint.slice(0, 16)])
    expect(upperbound("verify", path, "--key", key).status).toBe(2);
});

test("a changed figure is named, and a bundle's text cannot command the terminal", async () => {
  const results = edited(FILES["results.json"], (json) => Object.assign(json.frr, { errors: 0, "\x1b[2J\x9b": 1 }));
  const changed = sourceOf(
    await zipped({ ...NO_DOCUMENTS, "results.json": results, "\x1b[31m.txt": Buffer.from("a") }),
  ).path;
  const [text, json] = [upperbound("verify", changed), upperbound("verify", changed, "--json")];
  expect(text).toMatchObject({ status: 1, stdout: expect.stringContaining("frr.errors: stated 0, recomputed 1") });
  expect(json.json().differences[1].path).toBe("frr.\x1b[2J\x9b");
  expect((text.stdout + json.stdout).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("a changed PDF is not verified by signing it again as another build's, even with the lab's key", async () => {
  const forged = { ...FILES, "report.pdf": Buffer.concat([FILES["report.pdf"], Buffer.from("%")]) };
  const signed = signedAgain(forged, LAB_KEY, (manifest) => (manifest.software.build = "older"));
  const { status, json } = upperbound(
    "verify",
    sourceOf(await zipped(signed)).path,
    "--json",
    "--key",
    LAB_KEY.fingerprint,
  );
  expect([status, json()]).toMatchObject([3, { verified: false, failures: [], unchecked: [{ file: "report.pdf" }] }]);
});

test("an unpacked bundle is checked by its README's OpenSSL commands, and taken by evaluate", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "campaign"));
  for (const [name, bytes] of Object.entries(FILES)) writeFileSync(join(cwd, name), bytes);
  const [fingerprint, signature] = FILES["README.txt"].toString().match(/openssl .*/g);
  const run = (command: string) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  expect(run(fingerprint)).toContain(LAB_KEY.fingerprint);
  expect(run(signature)).toContain("Signature Verified Successfully");
  writeFileSync(join(cwd, "manifest.json"), " ", { flag: "a" });
  expect(() => run(signature)).toThrow();

  const { report: _, ...stated } = JSON.parse(FILES["results.json"].toString());
  expect(upperbound("evaluate", cwd, "--json").json()).toEqual(stated);
});

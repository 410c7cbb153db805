import "../../support/render-once";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { faultsOf, issueBundle, LAB_KEY, signedAgain, unzipped, verify, zipped } from "../../support/bundle";
import { refusalOf } from "../../support/files";

const BUNDLE = await issueBundle(undefined, 0);
const FILES = await unzipped(BUNDLE);
const TEXT = Buffer.from("text");

/** A ZIP writer refuses a name twice, so one name is changed afterwards. */
const renamed = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

/** Sets the unpacked size that the ZIP's directory states for an entry. */
function withSize(zip: Buffer, name: string, size: number) {
  zip.writeUInt32LE(size, zip.lastIndexOf(name) - 46 + 24);
  return zip;
}

test("files that are missing, extra, repeated or unsafe are each named", async () => {
  const { "report.pdf": _, ...rest } = FILES;
  const extra = { "errata.pdf": TEXT, "campaign/scores-002.csv": TEXT, "README.TXT": TEXT, "XX/up.txt": TEXT };
  const zip = renamed(renamed(await zipped({ ...rest, ...extra }), "README.TXT", "README.txt"), "XX/up", "../up");
  const { failures } = await verify(zip);
  expect(failures.filter(({ check }) => check === "files").map(({ file, message }) => `${file} ${message}`)).toEqual([
    "errata.pdf is no part of an evidence bundle",
    "README.txt is in the bundle more than once",
    "../up.txt has a name that is not safe to unpack",
    "report.pdf is missing",
    "campaign/scores-002.csv is not in the manifest",
  ]);
});

test("a signature does not excuse a missing file, nor a stranger", async () => {
  const { "report.pdf": _, ...rest } = FILES;
  const verification = await verify(signedAgain({ ...rest, "errata.pdf": TEXT }, LAB_KEY));
  expect(faultsOf(verification)).toEqual(["files errata.pdf", "files report.pdf"]);
});

test("a second ZIP in front of the bundle fails it", async () => {
  expect(faultsOf(await verify(Buffer.concat([await zipped({ "report.pdf": TEXT }), BUNDLE])))).toEqual(["files null"]);
});

test("too many entries, or too much to unpack, are refused", async () => {
  const causeOf = async (zip: Buffer) => (await refusalOf(verify(zip))).problems[0].cause;
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [at, Buffer.alloc(0)]));
  expect(await causeOf(Buffer.from(zipSync(many, { level: 0 })))).toMatch(/more than 10,000 entries/);
  expect(await causeOf(withSize(await zipped(FILES), "campaign/scores.parquet", 4e9))).toMatch(
    /500 times its own size/,
  );
  expect(await causeOf(withSize(await zipped(FILES), "report.pdf", 3e8))).toMatch(/larger than 200 MB/);
});

test("an entry is never unpacked beyond the size that it states", async () => {
  const zip = withSize(await zipped({ ...FILES, "report.pdf": Buffer.alloc(1e7) }), "report.pdf", 100);
  expect((await verify(zip)).failures).toMatchObject([
    { file: "report.pdf", message: expect.stringContaining("damaged") },
  ]);
});

test("a damaged ZIP fails or is refused, unless all that it holds is unchanged", async () => {
  // Most of a bundle is its documents, so damage is aimed at the ZIP's own records and at the scores too.
  const records = [...BUNDLE.toString("latin1").matchAll(/PK[^A-Z]{2}|PAR1/g)].map(({ index }) => index);
  const place = fc.oneof(
    fc.noBias(fc.nat(BUNDLE.length - 1)),
    fc.tuple(fc.constantFrom(...records), fc.integer({ min: -20, max: 60 })).map(([at, by]) => Math.max(0, at + by)),
  );
  const damage = fc.record({ at: place, cut: fc.constantFrom(1, 1, 1, 0, 7, 1e9), byte: fc.nat(255) });
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(damage, async ({ at, cut, byte }) => {
      const zip = Buffer.concat([BUNDLE.subarray(0, at), Buffer.of(byte), BUNDLE.subarray(at + cut)]);
      const outcome = await verify(zip).then(
        ({ verified }) => (verified ? "passed" : "failed"),
        (error) => (isInputError(error) ? "refused" : Promise.reject(error)),
      );
      outcomes.add(outcome);
      if (outcome !== "passed") return;
      const found = await unzipped(zip);
      expect(Object.keys(found)).toEqual(Object.keys(FILES));
      for (const name in FILES) expect(found[name].equals(FILES[name]), name).toBe(true);
    }),
    { seed: 19795, numRuns: 40 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["failed", "refused"]));
});

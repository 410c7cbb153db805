import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { allPairs } from "@/lib/whitebox/matchers/all-pairs";
import { ownPrints } from "@/lib/whitebox/prints/own-prints";
import { filesIn } from "@/lib/whitebox/prints/template-files";
import { upperbound } from "../../support/cli";
import { refusalOf, scratchFolder, sourceOf } from "../../support/files";

function record(x = 100, resolution = 197) {
  const minutiae = [{ x, y: 50, angle: 0, type: "ending", quality: 50 }];
  return writeTemplate({ width: 400, height: 500, resolution: { x: resolution, y: resolution }, minutiae }, "iso-2005");
}
const named = (...names) => Object.fromEntries(names.map((name) => [name, record()]));

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test.each([
  [["10_1.iso", "9_10.iso", "9_2.iso"], undefined, ["9 9_2.iso", "9 9_10.iso", "10 10_1.iso"]],
  [["set/b/1.iso", "set/a/1.iso"], undefined, ["a set/a/1.iso", "b set/b/1.iso"]],
  [["1-p.iso", "2-p.iso"], "{*}-{subject}", ["p 1-p.iso", "p 2-p.iso"]],
])("%j give the same fingers from a folder and a ZIP", async (names, namePattern, expected) => {
  const files = named(...names, ".DS_Store", "__MACOSX/a", "README.txt");
  for (const path of [folderOf(files), sourceOf(zipSync(files), "a.zip").path]) {
    const { impressions, notes } = await ownPrints(path, { namePattern });
    expect(impressions.map(({ subject, name }) => `${subject} ${name}`)).toEqual(expected);
    expect(notes[0]).toContain("3 files");
  }
});

test("prints are brought to 500 dpi", async () => {
  const prints = await ownPrints(folderOf({ "1_1.iso": record(100, 394) }));
  expect(prints.impressionsOf(0)).toMatchObject([{ width: 200, minutiae: [{ x: 50, y: 25 }] }]);
});

test.each([
  [{ "1_1.iso": record(), "1_2.iso": record().slice(0, 30) }, /1_2\.iso.*ends before/],
  [{ "1_1.iso": record(100, 500) }, /500 pixels a centimetre/],
  [named("a/1_1.iso", "b/1_2.iso"), /whether a\/1_1.iso and b\/1_2.iso/],
  [named("1_1.iso", "1_1.ansi"), /one print twice/],
  [named("1_1.png"), /no minutiae templates/],
])("doubtful prints are refused (%#)", async (files, cause) => {
  expect(JSON.stringify(await refusalOf(ownPrints(folderOf(files))))).toMatch(cause);
});

test.each([1, 2, 41, 130])("the tiles of %i hold each pair once", (count) => {
  const pairs = [...allPairs(count)].flatMap(({ members, pairs }) =>
    pairs.map((pair) => pair.map((at) => members[at])),
  );
  expect(pairs.every(([one, other]) => one < other && other < count)).toBe(true);
  expect([pairs.length, new Set(pairs.map(String)).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
});

test("compare writes what analyse reads, spares its input, and leaves nothing when it fails", () => {
  const folder = folderOf({
    "1_1.iso": record(10),
    "1_2.iso": record(12),
    "2_1.iso": record(90),
    "2_2.iso": record(95),
  });
  const gap = 'while read -r a b; do read -r x rest < "$a"; read -r y rest < "$b"; echo $((y - x)); done';
  const matchers = [
    { id: "gap", format: "xyt", scores: "distance", command: ["sh", "-c", gap] },
    { id: "broken", format: "xyt", command: ["false"] },
  ];
  const { path } = sourceOf(JSON.stringify({ matchers }), "matchers.json");
  const compare = (out, id) =>
    upperbound("whitebox", "compare", folder, "--out", out, "--matchers", path, "--matcher", id, "--json");
  const out = join(folder, "scores.csv");

  expect([compare(out, "broken").status, existsSync(out)]).toEqual([2, false]);
  expect(compare(join(folder, "1_1.iso"), "gap").stderr).toContain("among the templates");
  const figures = { mated: 2, nonMated: 4, eer: { rate: 0 } };
  expect(compare(out, "gap").json()).toMatchObject(figures);
  expect(upperbound("analyse", out, "--json").json()).toMatchObject(figures);
});

test("a zipped folder of the paper's 10,000 templates is not too many entries", async () => {
  const folder = Object.fromEntries(Array.from({ length: 10_000 }, (_, at) => [`${at}_1.xyt`, new Uint8Array()]));
  expect(await filesIn(sourceOf(zipSync({ folder }, { level: 0 }), "prints.zip"))).toHaveLength(10_000);
});

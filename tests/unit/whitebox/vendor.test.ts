import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { builtInMatcher } from "@/lib/whitebox/matchers/built-in/built-in-matcher";
import { batchOf } from "@/lib/whitebox/study/batch";
import { reduceShard } from "@/lib/whitebox/study/reduce-shard";
import { shardsOf } from "@/lib/whitebox/study/shards";
import { PAPER, QUICK } from "@/lib/whitebox/study/sizes";
import { exportStudy } from "@/lib/whitebox/vendor/export-study";
import { importScores } from "@/lib/whitebox/vendor/import-scores";
import { refuseIfTooLarge } from "@/lib/whitebox/vendor/limits";
import { pairListOf } from "@/lib/whitebox/vendor/pair-list";
import { refusalOf, scratchFolder, sourceOf } from "../../support/files";
import { studyWith, unpackedExport } from "../../support/study";

const STUDY = studyWith();
const OWN = [];
for (const shard of shardsOf(STUDY.design))
  OWN.push(reduceShard(shard, await builtInMatcher.score(batchOf(STUDY, shard))));

// What a vendor does, with nothing but the ZIP.
const ZIP = join(scratchFolder(), "vendor.zip");
const EXPORTED = await exportStudy(STUDY, "iso-2005", ZIP);
const FILES = unpackedExport(readFileSync(ZIP));
const PAIRS = Buffer.from(FILES["pairs.tsv"])
  .toString()
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const SCORES = [
  ...(await builtInMatcher.score({
    templates: PAIRS.flat().map((name) => readTemplate(FILES[name], name)),
    pairs: PAIRS.map((_, at) => [2 * at, 2 * at + 1]),
  })),
];
const ROWS = PAIRS.map((pair, at) => [...pair, SCORES[at]].join());
const csv = (rows) => ["reference,probe,score", ...rows];

const imported = (lines, options = {}, study = STUDY) =>
  importScores(study, { id: "acme", name: "Acme" }, sourceOf(`${lines.join("\n")}\n`), options);

test.each([
  ["one score a line", SCORES],
  ["a CSV in another order", csv(ROWS.toReversed())],
  ["the pair list with scores pasted on", ROWS.toReversed().map((row) => row.replaceAll(",", "\t"))],
  [
    "a spreadsheet's file of bare names",
    [
      "\ufeffAcme results",
      "Similarity;Probe;Reference",
      ...PAIRS.map(([reference, probe], at) =>
        [String(SCORES[at]).replace(".", ","), probe.slice(10, -4), reference.slice(10, -4)].join(";"),
      ),
    ],
  ],
])("scoring the export with the built-in matcher gives its own results, from %s", async (_, lines) => {
  expect((await imported(lines)).results).toEqual(OWN);
});

test("neither names nor order tell what a pair is", () => {
  const names = Object.keys(FILES).slice(2);
  expect(EXPORTED).toEqual({ templates: names.length, pairs: PAIRS.length });
  expect(names.filter((name) => !/^templates\/t[\da-f]{14}\.iso$/.test(name))).toEqual([]);
  expect(names).toEqual(names.toSorted());
  expect(PAIRS.map(String)).toEqual([...new Set(PAIRS.map(String))].sort());
  expect(PAIRS.filter(([reference, probe]) => reference === probe)).toEqual([]);
  const other = pairListOf(studyWith({ seed: 2 }));
  expect(names.filter((name) => other.has(name.slice(10, -4)))).toEqual([]);
});

const [FIRST, SECOND] = PAIRS[0].map((path) => path.slice(10, -4));
test.each([
  ["a missing pair", csv(ROWS.slice(1)), `no score for ${FIRST}, ${SECOND}`],
  ["a repeated pair", csv([...ROWS, ROWS[0]]), `${FIRST}, ${SECOND} has a score on line 2`],
  ["an extra pair", csv([...ROWS, `${FIRST},${FIRST},1`]), `${FIRST}, ${FIRST} was not asked for`],
  ["an unknown template", csv([...ROWS, `${FIRST},other.iso,1`]), "other.iso"],
  ["swapped sides", csv(ROWS.with(0, `${SECOND},${FIRST},1`)), "changed places"],
  ["an empty score", csv(ROWS.with(0, `${FIRST},${SECOND},`)), "finite score"],
  ["NaN", SCORES.with(3, NaN), '"line":4'],
  ["infinity", SCORES.with(3, Infinity), "finite score"],
  ["a word", SCORES.with(3, "error"), "not a number"],
  ["a marker of failure", SCORES.with(3, -1), "exactly -1 in 1 row"],
  ["a failed return code", ["reference,probe,score,RV", ...ROWS.map((row, at) => `${row},${at % 2}`)], "failed"],
  ["a short list", SCORES.slice(2), "2 missing"],
  ["a long list", [...SCORES, 1], "1 extra"],
  ["a list in another order", SCORES.toReversed(), "another order"],
  ["names under an unknown header", ["a,b,c", ...ROWS], "needs the header"],
  ["distances", SCORES.map((score) => 1000 - score), "look like distances"],
])("%s is refused by name", async (_, lines, text) => {
  expect(JSON.stringify(await refusalOf(imported(lines)))).toContain(text);
});

test.each([[csv(ROWS)], [SCORES]])("scores for another export are refused", async (lines) => {
  expect(JSON.stringify(await refusalOf(imported(lines, {}, studyWith({ seed: 2 }))))).toContain("another export");
});

test("distances are turned once the user has said so", async () => {
  const distances = SCORES.map((score) => -score);
  expect((await imported(distances, { scoreDirection: "distance" })).results).toEqual(OWN);
});

test("the quick size and the paper's accuracy experiment can be exported, and no more", () => {
  refuseIfTooLarge(QUICK);
  refuseIfTooLarge({ ...PAPER, uncertainty: null });
  expect(() => refuseIfTooLarge(PAPER)).toThrow("2,500,000 pairs");
  expect(() => refuseIfTooLarge({ ...QUICK, uncertainty: { templates: 1000, draws: 30 } })).toThrow(
    "120,000 templates",
  );
});

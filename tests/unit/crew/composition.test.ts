import { expect, test } from "vitest";
import { compositionChart } from "@/lib/charts/composition-chart";
import { attributesNeeded, distributionsOf } from "@/lib/protocol/composition";
import { alike, men, planWith, women } from "@/tests/support/crew";
import { readSvg } from "../charts/read-svg";

const of = (attribute: string, crew: ReturnType<typeof alike>, plan = planWith()) =>
  distributionsOf(crew, plan).find((distribution) => distribution.attribute === attribute)!;
const counts = ({ groups }: ReturnType<typeof of>) =>
  groups.map(({ group, count, band }) => [group, count, band?.within]);

test("exactly 40 and 60 % are within the band, and everybody counts towards the whole", () => {
  expect(counts(of("gender", [...women(98), ...men(147)]))).toEqual([
    ["female", 98, true],
    ["male", 147, true],
  ]);
  const withOthers = of("gender", [...women(4), ...men(6), ...alike(1, { gender: "other" }), ...alike(1)]);
  expect(counts(withOthers)).toEqual([
    ["female", 4, false],
    ["male", 6, true],
    ["other", 1, undefined],
  ]);
  expect(withOthers.unrecorded).toBe(1);
});

test("ages fall in ranges that include both ends, and spellings of a word are one group", () => {
  const crew = [17, 18, 30, 31, 51, "undisclosed"].flatMap((age) => alike(1, { age }));
  expect(counts(of("age", crew)).map(([group, count]) => `${group} ${count}`)).toEqual([
    "18–30 2",
    "31–50 1",
    "51+ 1",
    "outside these 1",
    "undisclosed 1",
  ]);
  const spelt = ["South Asian", "south-asian", "White"].flatMap((ethnicity) => alike(1, { ethnicity }));
  const plan = planWith({ market: [{ attribute: "ethnicity", group: "White", share: 0.5 }] });
  expect(counts(of("ethnicity", spelt, plan))).toEqual([
    ["White", 1, false],
    ["South Asian", 2, undefined],
  ]);
});

test("the modality and the quotas say what must be recorded", () => {
  const usual = ["gender", "age", "ethnicity"];
  const extra = (plan: Record<string, unknown>) =>
    attributesNeeded(planWith(plan)).filter((each) => !usual.includes(each));
  expect(extra({ modality: "voice" })).toEqual(["language", "accent"]);
  expect(extra({ modality: "iris", toe: { light: "visible" } })).toEqual(["eyeColour"]);
  expect(extra({ modality: "iris", toe: { light: "near-infrared" } })).toEqual([]);
  expect(extra({ quotas: [{ attribute: "skinTone", group: "1–3", least: 0.2, most: 1 }] })).toEqual(["skinTone"]);
});

test("the chart draws each bar at its share and the band from 40 to 60 %, and says what is outside in words", () => {
  const { root, texts } = readSvg(compositionChart(of("gender", [...women(2), ...men(6), ...alike(2)])));
  const spans = [...root.querySelectorAll("g > rect")].map((rect) =>
    ["x", "width"].map((name) => Number(rect.getAttribute(name))),
  );
  const [left, unit] = [spans[2]![0]!, spans[2]![1]! / 20];
  expect(spans.map(([x, width]) => [x! - left, x! + width! - left].map((at) => Math.round(at / unit)))).toEqual([
    [40, 60],
    [40, 60],
    [0, 20],
    [0, 60],
    [0, 20],
  ]);
  expect(texts).toEqual(expect.arrayContaining(["Female", "2 (20 %), too few", "6 (60 %)", "Not recorded"]));
});

test("the chart keeps markup as text, gathers rare groups and explains an empty crew", () => {
  const crew = [..."abcdefghij"].flatMap((letter) => alike(1, { ethnicity: `<b>${letter}` }));
  const { root, texts } = readSvg(compositionChart(of("ethnicity", crew)));
  expect(root.querySelector("b")).toBeNull();
  expect(texts).toEqual(expect.arrayContaining(["<b>a", "2 more groups"]));
  expect(readSvg(compositionChart(of("age", []))).texts).toEqual(["Age: there is nobody to count yet."]);
});

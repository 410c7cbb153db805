import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { groupChart } from "@/lib/charts/group-chart";
import { studyCharts } from "@/lib/charts/study/study-charts";
import { sampleMatcher, sampleStudy } from "../report/sample-study";

const TYPED = `=<x/>"&$&\uffff`;
const SHOWN = `=<x/>"&$&[U+FFFF]`;

/** By a strict parser, which throws at any character or tag that XML forbids. */
function textOf(svg: string) {
  const parser = new SaxesParser();
  let text = "";
  parser.on("text", (part) => (text += part));
  parser.on("opentag", ({ name }) => expect(name).not.toBe("x"));
  parser.write(svg).close();
  return text;
}

test("a group's name stays text in its chart", () => {
  const rates = { frr: { rate: 0.1, upperBound: 0.2, errors: 3, trials: 30, people: 30 } };
  expect(textOf(groupChart({ by: "ethnicity", groups: [{ group: TYPED, rates }] }, "frr", 0.1))).toContain(SHOWN);
});

test("a matcher's name stays text in a study's charts and their figures", async () => {
  const files = studyCharts(sampleStudy([sampleMatcher(TYPED)]));
  expect(files).toHaveLength(5);
  for (const file of files) {
    const text = await file.text();
    if (file.name.endsWith(".svg")) expect(textOf(text), file.name).toContain(TYPED.slice(0, -1));
    else expect(Papa.parse(text, { header: true }).data[0], file.name).toMatchObject({ matcher: `'${TYPED}` });
  }
});

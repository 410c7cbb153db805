import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import type { ReportInput } from "@/lib/report/model";
import { renderReport } from "@/lib/report/render-report";
import { pageOf, paragraphsOf, partsOf, sheetsOf } from "./read-back";
import { evaluation, issuedInput, UNMEASURED } from "./sample";

const KEPT = [
  ...[
    "<script>alert(1)</script>",
    "</w:t></w:r>",
    "<f>1+1</f>",
    "]]>",
    "<!--",
    "&amp;",
    "&nbsp;",
    `"'`,
    "\\",
    "$&",
    "$1",
  ],
  ...[
    "=1+1",
    "+1",
    "-1",
    "@SUM(A1)",
    "{bullets-0}",
    "{default-bullet-numbering-0}",
    '<v:shape id="PowerPlusWaterMarkObject',
  ],
  ...["a\nb", "a\tb", "a  b", "指纹", "しもん", "지문", "Ωж", "بصمة", "😀", "👩‍🔬", "e\u0301"],
];

/** What was typed, and what a reader must see. */
const PIECES = [
  ...KEPT.map((text) => [text, text]),
  ["a\r\nb", "a\nb"],
  ["\u0000", "[U+0000]"],
  ["\u000b", "[U+000B]"],
  ["\u001b", "[U+001B]"],
  ["\u0085", "[U+0085]"],
  ["\ud83d.", "[U+D83D]."],
  [".\ude00", ".[U+DE00]"],
  ["\uffff", "[U+FFFF]"],
  ["\u202e", "[U+202E]"],
];

/** `text` in each kind of field, followed by the field's name. */
function inputWith(text: string): ReportInput {
  const typed = (field: string) => `|${text}|${field}`;
  const signature = { by: typed("by"), at: "2027-03-01T10:00:00Z" };
  const finding = {
    code: "x",
    level: "deviation",
    clause: null,
    title: "T",
    message: "M",
    area: "log",
    moreRows: 0,
  } as const;
  const { far, frr, crew } = evaluation();
  const input = issuedInput(
    {
      // Without these charts a run is quick.
      ...{ far: { ...far, ...UNMEASURED }, frr: { ...frr, ...UNMEASURED }, det: [] },
      findings: [{ ...finding, rows: [], subjects: [typed("subject")], justification: typed("justification") }],
      crew: {
        ...crew,
        distributions: [
          { attribute: "ethnicity", groups: [{ group: typed("group"), count: 10, band: null }], unrecorded: 0 },
        ],
      },
    },
    typed("title"),
  );
  return {
    ...input,
    issue: { ...input.issue!, number: typed("number"), approver: typed("approver") },
    lab: { ...input.lab, name: typed("lab"), address: typed("address") },
    narrative: {
      ...input.narrative,
      customer: typed("customer"),
      purpose: typed("purpose"),
      sections: [{ title: typed("section"), text: typed("text") }],
    },
    exclusions: [{ subject: "P01", instance: "", transaction: "1", reason: typed("reason"), ...signature }],
    inputs: [{ ...input.inputs[0]!, name: typed("file"), supplier: typed("supplier") }],
  };
}

const EVERYWHERE = "title number approver lab customer subject justification group reason by file supplier".split(" ");
const IN_DOCUMENTS = [...EVERYWHERE, "address", "purpose", "section", "text"];

async function exported(text: string) {
  const input = inputWith(text);
  const [docx, xlsx] = [await renderReport("docx", input), await renderReport("xlsx", input)];
  const [word, excel] = [partsOf(docx), partsOf(xlsx)];
  // A strict parser, which throws at any character or tag that XML forbids.
  for (const xml of [...Object.values(word), ...Object.values(excel)]) new SaxesParser().write(xml).close();
  expect(Object.values(excel).join("")).not.toMatch(/<f[ >]/);
  const page = pageOf(input);
  expect(page.querySelectorAll("script, f")).toHaveLength(0);
  return {
    word: paragraphsOf(word["word/document.xml"]!).join("\n"),
    excel: Object.values(await sheetsOf(xlsx))
      .flatMap(({ mark, rows }) => [mark, ...rows.flatMap(Object.values)])
      .join("\n"),
    page: page.body.textContent,
  };
}

test("users' text stays text in Word, in Excel and on the page", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...PIECES), { minLength: 6, maxLength: 8 }), async (pieces) => {
      const [typed, shown] = [0, 1].map((side) => pieces.map((piece) => piece[side]).join(""));
      const { word, excel, page } = await exported(typed!);
      // A title is kept to one line.
      const expected = (field: string) =>
        `|${["title", "section"].includes(field) ? shown!.replaceAll("\n", " ") : shown}|${field}`;
      for (const field of EVERYWHERE) expect(excel, field).toContain(expected(field));
      for (const field of IN_DOCUMENTS) {
        expect(word, field).toContain(expected(field));
        expect(page, field).toContain(expected(field));
      }
    }),
    { seed: 19795, numRuns: 2, examples: [[PIECES]], endOnFailure: true },
  );
});

test("no string of UTF-16 units fails an export", async () => {
  // Long words are slow to set, and the test above has them.
  const unit = fc.oneof(fc.constant(0x20), fc.nat(0xff), fc.nat(0xffff)).map((code) => String.fromCharCode(code));
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, minLength: 250, maxLength: 300 }), async (text) => {
      const { word, excel, page } = await exported(text);
      for (const each of [word, excel, page]) expect(each).toContain("|reason");
    }),
    { seed: 19795, numRuns: 1, endOnFailure: true },
  );
});

test("a cell keeps what looks like Excel's own escape, and says when it is cut to Excel's limit", async () => {
  const input = issuedInput();
  const inputs = ["_x0041_", "a".repeat(40_000)].map((name) => ({ ...input.inputs[0]!, name }));
  const file = await renderReport("xlsx", { ...input, inputs });
  expect(partsOf(file)["xl/sharedStrings.xml"]).toContain("<t>_x005F_x0041_</t>");
  const long = (await sheetsOf(file)).Inputs!.rows[1]!.File;
  expect(long).toHaveLength(32_767);
  expect(long).toMatch(/a \[cut short\]$/);
});

test("a cell may hold the name of something that every object has", async () => {
  const input = issuedInput();
  const names = ["constructor", "__proto__", "toString"];
  const file = await renderReport("xlsx", { ...input, inputs: names.map((name) => ({ ...input.inputs[0]!, name })) });
  const unescaped = (text) => text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  expect((await sheetsOf(file)).Inputs!.rows.map(({ File }) => unescaped(File))).toEqual(names);
});

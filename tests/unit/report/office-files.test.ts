import { afterEach, expect, test, vi } from "vitest";
import { renderReport } from "@/lib/report/render-report";
import { paragraphsOf, partsOf, sheetsOf } from "./read-back";
import { issuedInput, reportInput } from "./sample";

const DRAFT = reportInput({ synthetic: true });
const FIRST = { docx: await renderReport("docx", DRAFT), xlsx: await renderReport("xlsx", DRAFT) };
const draft = partsOf(FIRST.docx);
const issued = partsOf(await renderReport("docx", issuedInput()));

const named = (parts: Record<string, string>, kind: string) =>
  Object.keys(parts).flatMap((name) => (name.startsWith(`word/${kind}`) ? [parts[name]!] : []));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each(["docx", "xlsx"] as const)("the %s has the same bytes on another day, in another zone", async (format) => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2031-07-08T01:02:03Z") });
  vi.stubEnv("TZ", "Pacific/Kiritimati");
  expect(Buffer.compare(await renderReport(format, DRAFT), FIRST[format])).toBe(0);
});

test("in Word every page has the id and its place, and only a draft has the watermark", () => {
  const marked = (parts) => named(parts, "header").map((xml) => xml.includes('string="DRAFT"'));
  expect([marked(draft), marked(issued)]).toEqual([
    [true, true],
    [false, false],
  ]);
  expect(named(issued, "footer")).toHaveLength(2);
  for (const xml of named(issued, "footer")) {
    expect(paragraphsOf(xml)[0]).toContain(issuedInput().issue!.number);
    expect(xml).toMatch(/>PAGE<.* of .*>NUMPAGES</);
  }
});

test("the contents list every heading with a page, and Word has no field to ask about", () => {
  const xml = issued["word/document.xml"]!;
  const inStyle = (style: RegExp) =>
    paragraphsOf(
      `<body>${xml
        .match(/<w:p>.*?<\/w:p>/gs)!
        .filter((each) => style.test(each))
        .join("")}</body>`,
    );
  const entries = inStyle(/"TOC\d"/).map((entry) => entry.split("\t"));
  expect(entries.length).toBeGreaterThan(10);
  expect(entries.map(([number, title]) => `${number}\u2002${title}`)).toEqual(inStyle(/"Heading\d"/));
  const pages = entries.map(([, , page]) => Number(page));
  expect(pages[0]).toBe(3);
  expect(pages).toEqual(pages.toSorted((a, b) => a - b));
  expect(Object.values(issued).join("")).not.toMatch(/w:dirty="(true|1)"|w:updateFields/);
});

test("a row stays on one page, unless it is too tall for one and Word would cut it off", async () => {
  const input = issuedInput();
  const exclusions = ["Short reason", "Long reason\n".repeat(100)].map((reason) => ({
    subject: "P01",
    instance: "",
    transaction: "1",
    reason,
    by: "A",
    at: "2027-03-01T10:00:00Z",
  }));
  const rows = partsOf(await renderReport("docx", { ...input, exclusions }))["word/document.xml"]!.split("<w:tr>");
  const at = rows.findIndex((row) => row.includes("Short reason"));
  expect(rows[at - 1]).toContain("<w:tblHeader/>");
  expect(rows[at]).toContain("<w:cantSplit/>");
  expect(rows[at + 1]).not.toContain("<w:cantSplit/>");
});

test("every sheet of a synthetic draft says so, above frozen titles", async () => {
  const file = await renderReport("xlsx", DRAFT);
  const sheets = Object.values(await sheetsOf(file));
  for (const { mark } of sheets) expect(mark).toMatch(/draft.*synthetic|synthetic.*draft/i);
  const frozen = Object.values(partsOf(file)).filter((xml) => /<pane [^>]*ySplit="2"/.test(xml));
  expect(frozen).toHaveLength(sheets.length);
});

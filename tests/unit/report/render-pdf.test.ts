import { execFileSync } from "node:child_process";
import { mapValues, once } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Finding } from "@/lib/protocol/evaluation";
import { SIGNED } from "../../support/campaign";
import type { ReportInput } from "@/lib/report/model";
import { renderPdf } from "@/lib/report/render-pdf";
import { FLAWLESS, issuedInput, judgedRate, reportInput, UNMEASURED } from "./sample";

function read(input: ReportInput, ...options: string[]) {
  return execFileSync("pdftotext", ["-q", ...options, "-", "-"], { input: renderPdf(input), encoding: "utf8" });
}

function pages(input: ReportInput) {
  return read(input, "-raw")
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));
}

const text = (input: ReportInput) => pages(input).join(" ");

const samplePages = once(() => pages(reportInput()));

function finding(changes: Partial<Finding> = {}): Finding {
  return { code: "x", level: "note", clause: null, title: "A title", message: "A message.", subjects: [], ...changes };
}

/** Gives each text a finding, and puts them all wherever else a user's text can reach the report. */
function typedEverywhere(...texts: string[]): ReportInput {
  const findings = texts.map((one) => finding({ message: one, subjects: [one, one], justification: one }));
  const typed = texts.join(" ");
  const input = issuedInput({ findings }, typed);
  const { plan, evaluation, issue } = input;
  const fill = (record) => mapValues(record, (value) => (typeof value === "string" ? typed : value));
  const signed = { ...SIGNED, by: typed, reason: typed };
  const groups = [{ group: typed, count: 10, band: null }];
  return {
    ...input,
    plan: {
      ...plan,
      profile: fill(plan.profile),
      toe: { ...fill(plan.toe), referenceStorage: "restored" },
      conditions: fill(plan.conditions),
      instances: [typed],
      market: [{ attribute: "ethnicity", group: typed, share: 1 }],
    },
    evaluation: {
      ...evaluation,
      crew: { ...evaluation.crew, distributions: [{ attribute: "ethnicity", groups, unrecorded: 0 }] },
    },
    lab: fill(input.lab),
    narrative: { ...fill(input.narrative), sections: [{ title: typed, text: typed }] },
    inputs: input.inputs.map((file) => ({ ...fill(file), kind: "scores", withdrawn: file.withdrawn && signed })),
    issue: { ...fill(issue), authors: [typed], replaces: fill(issue.replaces) },
    devices: [{ serial: typed, build: typed, events: [{ date: "2027-03-01", kind: "fault", note: typed }] }],
    exclusions: [{ subject: typed, instance: typed, transaction: typed, ...signed }],
    amendments: [{ changes: [{ field: typed, from: typed, to: typed }], ...signed }],
  } as ReportInput;
}

describe("the PDF", () => {
  it("leads with each claim, its verdict and the reasons", () => {
    const [, , first] = samplePages();
    expect(first).toContain(
      "(FAR) ✓ Supported Claim At most 0.02 % (1:5,000) Errors 2 of 199,000 Observed 0.00101 % " +
        "Upper bound (95 %) 0.0151 % The upper bound is within the claim.",
    );
    expect(first).toContain(
      "(FRR) ? Inconclusive Claim At most 5 % Errors 40 of 1,000 Observed 4 % " +
        "Upper bound (95 %) 6.12 % The clustered bound is above the claim.",
    );
    expect(first).toContain("No violation stands.");
    expect(first).toContain("the highest of the Rule of 3, Bootstrap and Clustered");
  });

  it("gives the four bounds and marks the one that decides", () => {
    const bounds = samplePages()
      .join(" ")
      .match(/[\d.]+ % (Decides|Considered|For comparison)/g);
    expect(bounds).toEqual([
      ...["0.0151 % Decides", "0.00316 % For comparison", "0.00402 % Considered", "0.00417 % Considered"],
      ...["0.303 % Considered", "5.18 % For comparison", "5.5 % Considered", "6.12 % Decides"],
    ]);
  });

  it.each([
    "FMR 0.002 % (4 of 200,000)",
    "FNMR 7 % (70 of 1,000)",
    "EER 1.55 %, at threshold 25",
    "0.1 % 33 0.09 % (180 of 200,000) 4.1 % (41 of 1,000)",
    "0.0001 % * 47 0 % (0 of 200,000) 12 % (120 of 1,000) * The data cannot resolve",
    "Used 201,000 Left out: Same person 12 Read 201,012",
    "Seed 19795",
    "Upperbound 1.2.3",
    "0123456789abcdef".repeat(4),
    "Figure 4 DET curve",
    "Figure 5 Score histograms",
  ])("states %s", (expected) => {
    expect(samplePages().join(" ")).toContain(expected);
  });

  it("never prints a bound that misses the claim as equal to it", () => {
    expect(pages(reportInput({ frr: judgedRate({ upperBound: 0.050004 }) }))[2]).toContain("(95 %) 5.0004 %");
  });

  it("names standing violations beside the verdicts", () => {
    const findings = [finding({ level: "violation", title: "Padded scores" }), finding({ title: "Mere note" })];
    const [, , first] = pages(reportInput({ findings }));
    expect(first).toContain("1 violation stands, and the verdicts must be read with it: F1: Padded scores");
    expect(first).not.toContain("Mere note");
  });

  it("numbers every page, repeats a long table's header and marks the end", () => {
    const subjects = Array.from({ length: 1500 }, (_, index) => `P${index}`);
    const findings = [finding({ subjects }), ...Array.from({ length: 80 }, () => finding())];
    const all = pages(reportInput({ findings }));
    all.forEach((page, index) => expect(page).toContain(`Draft test report Page ${index + 1} of ${all.length}`));
    const withFindings = all.filter((page) => /A message|P\d+,/.test(page));
    expect(withFindings.length).toBeGreaterThan(2);
    for (const page of withFindings) expect(page).toContain("Level Clause Finding");
    expect(all.join(" ").match(/P\d+/g)).toEqual(subjects.slice(0, 20));
    expect(all.join(" ")).toContain("and 1,480 more");
    expect(all.at(-1)).toContain("End of the report");
  });

  it("gives the Rule of 3 and not 0 as the bound of a flawless test", () => {
    expect(pages(reportInput({ frr: judgedRate(FLAWLESS) }))[2]).toContain("Observed 0 % Upper bound (95 %) 0.303 %");
  });

  it("says so when there are no scores and no claims", () => {
    const rate = judgedRate({ ...UNMEASURED, claim: null, verdict: undefined, reasons: [] });
    const none = { errors: 0, trials: 0, rate: null };
    const input = reportInput({ far: rate, frr: rate, fmr: none, fnmr: none, eer: null, det: [], fnmrAtFmr: [] });
    const all = text({ ...input, inputs: [] });
    expect(all).toContain("(FAR) – No claim");
    expect(all).toContain("There are no trials, so FRR was not measured.");
    expect(all).toContain("No file has been imported.");
    expect(all).not.toMatch(/Supported|Bootstrap distribution|null|NaN|undefined/);
  });

  it("watermarks every page of a draft, and none of an issued report", () => {
    const draft = samplePages();
    expect(draft[0]).toContain("This is not an issued report");
    for (const page of draft) expect(page.replaceAll(" ", "")).toContain("DRAFT");
    for (const page of pages(issuedInput())) {
      expect(page).toContain("Test report TR-2027-007, revision 2");
      expect(page).not.toMatch(/draft/i);
    }
  });

  it("gives each section's page in the contents", () => {
    const all = pages(issuedInput());
    for (const title of ["7 Results", "10 Traceability", "Annex A Checklist of clauses"]) {
      const page = Number(RegExp(`${title} (\\d+)`).exec(all[1])[1]);
      expect(all[page - 1]).toContain(title);
    }
  });

  it("refuses a logo that is not a whole PNG", () => {
    const input = reportInput();
    for (const png of ["", btoa("not a picture"), input.lab.logo.png.slice(0, 48)]) {
      expect(() => renderPdf({ ...input, lab: { ...input.lab, logo: { png } } })).toThrow("The lab's logo is not");
    }
  });

  it("declares PDF/A-2b, and is dated by its input", () => {
    const pdf = Buffer.from(renderPdf(reportInput())).toString("latin1");
    expect(pdf).toContain("<pdfaid:part>2</pdfaid:part><pdfaid:conformance>B</pdfaid:conformance>");
    expect(pdf).toContain("<xmp:CreateDate>2027-04-01T00:00:00");
  });

  it("has the same bytes for the same input, whatever came between", () => {
    const first = Buffer.from(renderPdf(reportInput()));
    expect(first.equals(renderPdf(reportInput({}, "指紋")))).toBe(false);
    expect(first.equals(renderPdf(reportInput()))).toBe(true);
  });
});

describe("typed text", () => {
  it("prints any script and any markup as it is", () => {
    const texts = [
      "Δοκιμή Испытание Łódź Việt",
      "指纹测试 指紋測試 ひらがなカタカナ働 지문시험",
      '#panic("x") *a* _b_ $c$ `d` @e <f> \\ ] // /*',
      "<script>alert(1)</script> &amp; -- -> 'q'",
    ];
    const all = text(typedEverywhere(...texts));
    for (const typed of texts) expect(all).toContain(`Subjects: ${typed}`);
  });

  it("spells out what it cannot show", () => {
    const cases = [
      ["a😀b", "a[U+1F600]b"],
      ["a\0\u001bb", "a[U+0000][U+001B]b"],
      ["a\u202eb", "a[U+202E]b"],
      ["a\ud800b", "a[U+D800]b"],
      ["a\r\nb", "a b"],
      ["ก", "[U+0E01]"],
      ["한\u0328", "[U+D55C][U+0328]"],
    ];
    const all = text(typedEverywhere(...cases.map(([typed]) => typed)));
    for (const [, shown] of cases) expect(all).toContain(`Subjects: ${shown},`);
  });

  // An emoji is spelt out in nine characters.
  it.each([
    [200, "W"],
    [200, "指"],
    [40, "😀"],
  ])("keeps an unbroken name of %i × %s inside the margins", (count, character) => {
    const boxes = read(typedEverywhere(character.repeat(count)), "-bbox");
    const edges = (name: string) => Array.from(boxes.matchAll(RegExp(`${name}="(.*?)"`, "g")), ([, at]) => Number(at));
    // A4 is 595 × 842 points, and a margin is 62.
    expect(Math.max(...edges("xMax"))).toBeLessThan(534);
    expect(Math.max(...edges("yMax"))).toBeLessThan(820);
  });

  it("loses no line of a text that is longer than a page", () => {
    const input = reportInput();
    const conditions = { ...input.plan.conditions, place: "zq\n".repeat(300) };
    const lab = { ...input.lab, address: "zq\n".repeat(100) };
    expect(text({ ...input, lab, plan: { ...input.plan, conditions } }).match(/zq/g)).toHaveLength(400);
  });

  it("never fails the export", () => {
    const unit = fc.oneof(
      // Long words have a test of their own, and are slow to set.
      fc.constant(" "),
      ...[0x7f, 0x36f, 0x33ff, 0xffff, 0x10ffff].map((max) => fc.nat(max).map((point) => String.fromCodePoint(point))),
    );
    fc.assert(
      fc.property(fc.string({ unit, minLength: 100, maxLength: 200 }), (typed) => {
        expect(text(typedEverywhere(typed))).toContain("End of the report");
      }),
      { seed: 1, numRuns: 4 },
    );
  });
});

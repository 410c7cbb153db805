import { execFileSync } from "node:child_process";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { describeSpacing, listCodes } from "@/lib/report/phrases";
import { renderPdf } from "@/lib/report/render-pdf";
import { attempt, code, DAY, HOUR, member, soundCampaign, START } from "../../support/campaign";
import { inputOf } from "./sample";

function pagesOf(campaign: ReturnType<typeof soundCampaign>) {
  const input = renderPdf(inputOf(campaign));
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));
}

test("every page of a synthetic campaign's report says so", () => {
  const pages = pagesOf(Object.assign(soundCampaign(), { synthetic: true }));
  expect(pages[0]).toContain("No real person or device was tested");
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(page).toContain("synthetic data");
});

test("it gives the generalised rates, FAR on the device and mismatches, and leads with same-day FRR", () => {
  const campaign = soundCampaign(9);
  campaign.crew.push(member("P10"));
  campaign.log.push(attempt("P10", { kind: "enrol", outcome: "fta" }));
  for (const person of range(1, 10)) campaign.reject(code(person), "5");
  campaign.logged("P01", "2").time = START + DAY + HOUR;
  campaign.score("P02", "1").score = 20;
  campaign.log.push(attempt("P03", { kind: "non-mated", transaction: "9", outcome: "reject", time: START + DAY }));

  const pages = pagesOf(campaign);
  expect(pages[2]).toContain("This test measured same-day FRR");
  const text = pages.join(" ");
  // FTER is 1 in 10 and FRR 9 in 45, so GFRR is 0.1 + 0.9 × 0.2.
  expect(text).toContain("Generalised FRR 28 %");
  expect(text).toContain("FAR on the device 0 % (0 of 1)");
  expect(text).toContain("2.22 % (1 of 45) of the attempts compared. The plan tolerates none.");
});

test("a long list of codes is cut short, and a gap is never rounded up to a day", () => {
  expect(listCodes(range(1, 518).map(code))).toMatch(/^P01, .*P20 and 497 more$/);
  expect(listCodes(range(1, 21).map(code))).toMatch(/P20$/);
  expect(describeSpacing({ sameDay: 0, shortestGapHours: 24 - 1 / 3600 })).toMatch(/23\sh 59\smin/);
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { formatCount } from "@/lib/formats/numbers";
import { withAdministrator } from "./browser";
import { campaignFolder } from "./campaign-folder";
import { rowsOf, thresholdFor } from "./inputs";
import { median, printHeader, printRow } from "./timing";

const PEOPLE = 776;

/** From pressing the button to the rates and bounds on screen, with a device log. It needs `npm run build`. */
export function benchExplore() {
  return withAdministrator(async (page) => {
    const folder = campaignFolder(PEOPLE);
    await page.goto("/campaigns/import");
    await page.locator("input[type=file]:enabled").setInputFiles(readdirSync(folder).map((name) => join(folder, name)));
    await page.waitForURL(/campaigns\/[\da-f-]{36}/);
    await page.goto(`${/\/campaigns\/[^/]+/.exec(page.url())[0]}/results/curves`);

    const times = [];
    for (const fmr of [0.01, 0.003, 0.001, 0.0003, 0.00003, 0.00001, 0.000001]) {
      const threshold = String(Number(thresholdFor(fmr)));
      await page.getByLabel("Threshold to try").fill(threshold);
      const start = performance.now();
      await page.getByLabel("Threshold to try").press("Enter");
      await page.waitForFunction(
        (text) => document.body.textContent.includes(text),
        `Exploration of threshold ${threshold}`,
      );
      times.push((performance.now() - start) / 1000);
      const counted = await page
        .getByRole("row", { name: /^Transactions/ })
        .getByRole("cell")
        .nth(2)
        .innerText();
      if (counted !== formatCount(PEOPLE * (PEOPLE - 1) * 5)) throw new Error(`It counted ${counted} transactions`);
    }
    printHeader("Scores", "Thresholds", "Median", "Slowest");
    const seconds = [median(times), Math.max(...times)].map((time) => `${time.toFixed(2)} s`);
    printRow(formatCount(rowsOf({ people: PEOPLE })), times.length, ...seconds);
  });
}

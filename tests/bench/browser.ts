import { setTimeout } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { formatCount } from "@/lib/formats/numbers";
import { startServer } from "../e2e/support/server";
import { acceptPreview, card, chooseScores, createCampaign, PASSWORD } from "../e2e/support/steps";
import { PANDAS, python } from "./analyse";
import { rowsOf, scoreFile, thresholdFor } from "./inputs";
import { median, printHeader, printRow, race } from "./timing";

/** Asks for the list of campaigns again and again, as a colleague would. Stopping gives the slowest answer. */
function keepAsking(page: Page, origin: string) {
  let [asking, slowest] = [true, 0];
  const done = (async () => {
    for (; asking; await setTimeout(200)) {
      const start = performance.now();
      const answer = await page.request.post("/api/services/list-campaigns", { data: {}, headers: { origin } });
      if (!answer.ok()) throw new Error(await answer.text());
      slowest = Math.max(slowest, performance.now() - start);
    }
  })();
  return () => ((asking = false), done.then(() => slowest / 1000));
}

async function importOnce(page: Page, origin: string, people: number) {
  await createCampaign(page, "Synthetic benchmark", { threshold: thresholdFor(0.0001) });
  const file = scoreFile({ people });
  const stopAsking = keepAsking(page, origin);
  const start = performance.now();
  const since = () => (performance.now() - start) / 1000;
  // Playwright's own waits look only twice a second.
  const shown = (text: string) =>
    page.waitForFunction((wanted) => document.body.innerText.includes(wanted), text, { polling: 50 });
  const uploaded = page.waitForRequest("**/import-file").then(since);
  await chooseScores(page, file);
  await shown("Rows read");
  const previewed = since();
  await acceptPreview(page);
  await shown("See the results");
  await page.getByRole("link", { name: "See the results" }).click();
  await shown(`in ${formatCount(people * (people - 1) * 5)}`);
  const total = since();
  await card(page, "False accept rate").waitFor();
  return { upload: await uploaded, previewed, total, slowest: await stopAsking() };
}

/** Serves the built app, and gives a page on which its administrator is signed in. */
export async function withAdministrator(use: (page: Page, url: string) => Promise<void>) {
  const { url, setupLink, stop } = await startServer(Number(process.env.UPPERBOUND_TEST_PORT ?? 4290));
  const browser = await chromium.launch({ executablePath: process.env.UPPERBOUND_BROWSER });
  try {
    const page = await browser.newPage({ baseURL: url });
    page.setDefaultTimeout(600_000);
    await page.goto(setupLink);
    await page.getByLabel("Name").fill("Administrator");
    await page.getByLabel("Email").fill("admin@lab.test");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Create administrator" }).click();
    await page.getByRole("heading", { name: "Campaigns", exact: true }).waitFor();
    await use(page, url);
  } finally {
    await browser.close();
    await stop();
  }
}

/** From choosing the file to the results on screen, with browser and server on one machine. It needs `npm run build`. */
export async function benchBrowser() {
  const peer = python();
  await withAdministrator(async (page, url) => {
    printHeader(
      "People",
      "Rows",
      "Uploaded",
      "Previewed",
      "Results on screen",
      "pandas + scikit-learn",
      "Ratio",
      "Slowest other request",
    );
    for (const people of (process.env.UPPERBOUND_BENCH_PEOPLE ?? "25,246,776,2450").split(",").map(Number)) {
      const runs = [];
      for (let round = 0; round < 3; round++) {
        const ours = await importOnce(page, url, people);
        runs.push({ ...ours, pandas: race([[peer, "-c", PANDAS, scoreFile({ people })]], 1)[0].seconds });
      }
      const middle = (part: string) => median(runs.map((run) => run[part]));
      printRow(
        formatCount(people),
        formatCount(rowsOf({ people })),
        ...["upload", "previewed", "total", "pandas"].map((part) => `${middle(part).toFixed(1)} s`),
        (middle("pandas") / middle("total")).toFixed(1),
        `${Math.max(...runs.map(({ slowest }) => slowest)).toFixed(2)} s`,
      );
    }
  });
}

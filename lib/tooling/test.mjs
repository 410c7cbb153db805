// `npm test`, once the checkout is set up. The quickest checks come first.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { fail, npm } from "./run.mjs";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

function findBrowser() {
  const { UPPERBOUND_BROWSER: named, PATH = "" } = process.env;
  if (named) return existsSync(named) ? named : fail(`UPPERBOUND_BROWSER names ${named}, which does not exist.`);
  return [
    ...COMMANDS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const NO_BROWSER =
  "No browser was found, so the browser tests cannot run. Install Chromium or Chrome, " +
  "run `npx playwright install chromium`, or set UPPERBOUND_BROWSER to a browser's path.";

const browser = findBrowser();
if (!browser && process.env.CI) fail(NO_BROWSER);

for (const script of ["lint", "types", "test:unit", "test:integration", "test:server"]) npm(["run", script]);

if (browser) npm(["run", "test:browser"], { env: { UPPERBOUND_BROWSER: browser } });
else console.warn(`\n${NO_BROWSER} Everything else passed.`);

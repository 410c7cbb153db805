// `npm test`, once the checkout is installed and bundled.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { fail, npmQuietly } from "./run.mjs";

// The headless shell has no windows of its own to draw, which makes it the quickest.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];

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

const { postgres, quick } = parseArgs({ options: { postgres: { type: "string" }, quick: { type: "boolean" } } }).values;
const onServer = { UPPERBOUND_TEST_POSTGRES: postgres };
const failed = [];

async function run({ script, env, args = [] }, priority) {
  const name = env === onServer ? `${script} on PostgreSQL` : script;
  const start = Date.now();
  const { passed, output } = await npmQuietly(["run", script, "--", ...args], env, priority);
  console.error(`${output}\n${name} ${passed ? "passed" : "FAILED"} in ${Math.round((Date.now() - start) / 1000)} s`);
  if (!passed) failed.push(name);
  return passed;
}

/** A priority just below normal. Any lower, and a starved test would run into its time limit. */
const GIVING_WAY = 4;

const built = run({ script: "build" });

/**
 * Where PostgreSQL has run every integration test, only these are run again on the embedded database: they test
 * the database itself. The browser and server tests run on it too, and the backup's tests restore into both.
 */
const OF_THE_DATABASE = "data-folder jobs remembered stored-formats"
  .split(" ")
  .map((name) => `integration/${name}.test`);

/** What `--quick` leaves out. Other tests go over the same ground, such as the browser's journey through a whole campaign. */
const leftOut = (...args) => (quick ? args : []);
const SLOW_BROWSER = leftOut(
  "--grep-invert",
  "(calendar|crew|curves|findings|groups|history|planning|studies|third-party|today).spec",
);
// The first two have run on PostgreSQL, from the installed copy.
const SLOW_SERVER = [...(postgres ? ["main-job", "sign-in"] : []), "users-text"].flatMap((name) =>
  leftOut("--exclude", `**/${name}.test.ts`),
);

// The test of several processes kills them on PostgreSQL too.
const SLOW_PACKAGE = leftOut("--exclude", "**/crash.test.ts");

/** Longest first, so that the lanes end together. */
const steps = [
  { script: "test:unit" },
  { script: "test:integration", env: postgres && onServer },
  // The checkout's server runs on the embedded database, so the installed copy takes the other.
  postgres && { script: "test:package", env: onServer, args: SLOW_PACKAGE, needs: built },
  { script: "test:server", env: { UPPERBOUND_BROWSER: browser }, args: SLOW_SERVER, needs: built },
  postgres && { script: "test:integration", args: OF_THE_DATABASE },
  { script: "lint" },
  { script: "types", needs: built },
].filter(Boolean);

async function takeSteps() {
  while (steps.length > 0) {
    const { needs = true, ...step } = steps.shift();
    if (await needs) await run(step, GIVING_WAY);
  }
}

// The pages and then the browser tests are the longest chain. Two more lanes, which give way to it, use what it leaves.
const browsed = built.then(
  (passed) =>
    passed && browser && run({ script: "test:browser", env: { UPPERBOUND_BROWSER: browser }, args: SLOW_BROWSER }),
);
await Promise.all([browsed.then(takeSteps), takeSteps(), takeSteps()]);

if (failed.length > 0) fail(`\nFailed: ${failed.join(", ")}`);
if (!browser) console.warn(`\n${NO_BROWSER} Everything else passed.`);

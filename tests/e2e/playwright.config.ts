import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  // Each worker starts a server of its own, which costs more than a second worker saves.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    timezoneId: "Europe/Lisbon",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.UPPERBOUND_BROWSER, args: ["--process-per-site", "--disable-gpu"] },
  },
});

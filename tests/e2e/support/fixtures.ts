import {
  test as base,
  type BrowserContext,
  type ConsoleMessage,
  expect,
  type Page,
  type WebError,
} from "@playwright/test";
import { call } from "./desk";
import { startServer } from "./server";
import { addUser, createCampaign, expectAccessible, PASSWORD, signIn } from "./steps";

export const ACCOUNTS = {
  admin: { name: "Test Administrator", email: "admin@lab.test", role: "Administrator" },
  manager: { name: "Test Manager", email: "manager@lab.test", role: "Lab manager" },
  evaluator: { name: "Test Evaluator", email: "evaluator@lab.test", role: "Evaluator" },
  certifier: { name: "Test Certifier", email: "certifier@lab.test", role: "Certifier" },
};
type Who = keyof typeof ACCOUNTS;
type Session = Awaited<ReturnType<BrowserContext["storageState"]>>;

/** A page of the app that does nothing by itself. */
const IDLE = "/account";

interface Lab {
  url: string;
  /** Already used. */
  setupLink: string;
  /**
   * Each user's browser lasts for the whole run, with an idle page that keeps its process alive. So a test's new page
   * finds the scripts fetched and compiled.
   */
  browsers: Partial<Record<Who, { context: BrowserContext; session: Session; idle: Page }>>;
  /** What the form for a new campaign sends. */
  plan: object;
}

interface Fixtures extends Record<Who, Page> {
  /** Console errors fail a test, unless it adds a pattern for them here. */
  expectedErrors: RegExp[];
  watchConsole: (context: BrowserContext) => void;
  pageOf: (who: Who) => Promise<Page>;
  /** The path of a new campaign (threshold 50, both claims 5 %) whose only member is the manager. */
  campaign: string;
}

/** `page` is signed out. `admin`, `manager`, `evaluator` and `certifier` are pages signed in with that role. */
export const test = base.extend<Fixtures, { lab: Lab }>({
  lab: [
    async ({ browser }, use, { parallelIndex, project }) => {
      const { url, setupLink, stop } = await startServer(
        Number(process.env.UPPERBOUND_TEST_PORT ?? 4290) + parallelIndex,
      );
      const browsers: Lab["browsers"] = {};

      async function enter(who: Who, steps: (page: Page) => Promise<void>) {
        // A worker's fixture is made before the configuration applies by itself.
        const { viewport, locale, timezoneId, actionTimeout } = project.use;
        const context = await browser.newContext({ baseURL: url, viewport, locale, timezoneId });
        context.setDefaultTimeout(actionTimeout);
        const idle = await context.newPage();
        await steps(idle);
        await idle.getByRole("heading", { name: "Campaigns", exact: true }).waitFor();
        browsers[who] = { context, idle, session: await context.storageState() };
        return idle;
      }
      async function setUp(page: Page) {
        await page.goto(setupLink);
        await expectAccessible(page);
        await page.getByLabel("Name").fill(ACCOUNTS.admin.name);
        await page.getByLabel("Email").fill(ACCOUNTS.admin.email);
        await page.getByLabel("Password").fill(PASSWORD);
        await page.getByRole("button", { name: "Create administrator" }).click();
      }

      try {
        const admin = await enter("admin", setUp);
        for (const who of ["manager", "evaluator", "certifier"] as const) {
          await addUser(admin, ACCOUNTS[who]);
          await enter(who, (page) => page.goto("/sign-in").then(() => signIn(page, ACCOUNTS[who].email)));
        }
        const manager = browsers.manager.idle;
        const sent = manager.waitForRequest("**/create-campaign");
        await createCampaign(manager, "Synthetic: from the form");
        const { plan } = (await sent).postDataJSON();
        for (const { idle } of Object.values(browsers)) await idle.goto(IDLE);
        await use({ url, setupLink, browsers, plan });
      } finally {
        await stop();
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ lab }, use) => use(lab.url),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),
  watchConsole: async ({ expectedErrors }, use) => {
    const errors: string[] = [];
    const onConsole = (message: ConsoleMessage) => message.type() === "error" && errors.push(message.text());
    const onError = (error: WebError) => errors.push(error.error().message);
    const watched: BrowserContext[] = [];
    await use((context) => void watched.push(context.on("console", onConsole).on("weberror", onError)));
    for (const context of watched) context.off("console", onConsole).off("weberror", onError);
    expect(errors.filter((text) => !expectedErrors.some((pattern) => pattern.test(text)))).toEqual([]);
  },
  context: async ({ context, watchConsole }, use) => {
    watchConsole(context);
    await use(context);
  },
  pageOf: async ({ lab, watchConsole }, use) => {
    const used = new Set<Lab["browsers"][Who]>();
    await use((who) => {
      const browser = lab.browsers[who];
      if (!used.has(browser)) watchConsole(browser.context);
      used.add(browser);
      return browser.context.newPage();
    });
    for (const { context, idle, session } of used) {
      for (const page of context.pages()) if (page !== idle) await page.close();
      await context.setOffline(false);
      await context.addCookies(session.cookies);
      await idle.evaluate(() => localStorage.clear());
    }
  },
  admin: async ({ pageOf }, use) => use(await pageOf("admin")),
  manager: async ({ pageOf }, use) => use(await pageOf("manager")),
  evaluator: async ({ pageOf }, use) => use(await pageOf("evaluator")),
  certifier: async ({ pageOf }, use) => use(await pageOf("certifier")),
  campaign: async ({ manager, lab }, use, { title }) => {
    const plan = { ...lab.plan, name: `Synthetic: ${title}` };
    const { campaignId } = await call(lab.browsers.manager.idle, "create-campaign", { plan });
    await manager.goto(`/campaigns/${campaignId}/imports`);
    await use(`/campaigns/${campaignId}`);
  },
});

/** What the browser logs when the server refuses a request with this status. */
export const refusedWith = (status: number) => new RegExp(`Failed to load resource.* ${status} `);

export { expect };

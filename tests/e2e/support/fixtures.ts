import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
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

interface Lab {
  url: string;
  /** Already used. */
  setupLink: string;
  sessions: Partial<Record<Who, Session>>;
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
    async ({ browser }, use, { parallelIndex }) => {
      const { url, setupLink, stop } = await startServer(
        Number(process.env.UPPERBOUND_TEST_PORT ?? 4290) + parallelIndex,
      );
      const sessions: Lab["sessions"] = {};
      const open = async (storageState?: Session) =>
        (await browser.newContext({ baseURL: url, storageState })).newPage();

      async function keepSession(page: Page) {
        await page.getByRole("heading", { name: "Campaigns", exact: true }).waitFor();
        const session = await page.context().storageState();
        await page.context().close();
        return session;
      }
      async function setUp() {
        const page = await open();
        await page.goto(setupLink);
        await expectAccessible(page);
        await page.getByLabel("Name").fill(ACCOUNTS.admin.name);
        await page.getByLabel("Email").fill(ACCOUNTS.admin.email);
        await page.getByLabel("Password").fill(PASSWORD);
        await page.getByRole("button", { name: "Create administrator" }).click();
        return keepSession(page);
      }
      async function join(who: Who) {
        const page = await open(sessions.admin);
        await addUser(page, ACCOUNTS[who]);
        await page.context().clearCookies();
        await page.goto("/sign-in");
        await signIn(page, ACCOUNTS[who].email);
        return keepSession(page);
      }

      try {
        sessions.admin = await setUp();
        for (const who of ["manager", "evaluator", "certifier"] as const) sessions[who] = await join(who);
        await use({ url, setupLink, sessions });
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
    await use((context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
    });
    expect(errors.filter((text) => !expectedErrors.some((pattern) => pattern.test(text)))).toEqual([]);
  },
  context: async ({ context, watchConsole }, use) => {
    watchConsole(context);
    await use(context);
  },
  pageOf: async ({ browser, lab, watchConsole }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (who) => {
      const context = await browser.newContext({ baseURL: lab.url, storageState: lab.sessions[who] });
      contexts.push(context);
      watchConsole(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  admin: async ({ pageOf }, use) => use(await pageOf("admin")),
  manager: async ({ pageOf }, use) => use(await pageOf("manager")),
  evaluator: async ({ pageOf }, use) => use(await pageOf("evaluator")),
  certifier: async ({ pageOf }, use) => use(await pageOf("certifier")),
  campaign: async ({ manager }, use, { title }) => use(await createCampaign(manager, `Synthetic: ${title}`)),
});

/** What the browser logs when the server refuses a request with this status. */
export const refusedWith = (status: number) => new RegExp(`Failed to load resource.* ${status} `);

export { expect };

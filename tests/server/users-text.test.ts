// Hostile text goes into every field of one campaign, and independent parsers read everything that comes out.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { parse as parseDisposition } from "content-disposition";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { type DefaultTreeAdapterTypes, parse as parseHtml } from "parse5";
import { SaxesParser } from "saxes";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { createDatabase } from "@/tests/integration/support/postgres";
import { PLAN } from "@/tests/integration/support/samples";
import { scratchFolder } from "@/tests/support/files";
import { readIcs } from "@/tests/support/ics";
import { paragraphsOf, partsOf, pdfText, sheetsOf } from "@/tests/unit/report/read-back";
import { serve, upperbound, visitor } from "./support";
import * as campaign from "./users-text/campaign";
import { FIELDS } from "./users-text/fields";
import { candidates, quotations, typed } from "./users-text/hostile";
import { hostileLab, isCompared, type Lab, until } from "./users-text/lab";

const folder = scratchFolder();
let database: Awaited<ReturnType<typeof createDatabase>>;
let server: Awaited<ReturnType<typeof serve>>;
let lab: Lab;
let ids: Record<string, string>;

beforeAll(async () => {
  database = await createDatabase();
  server = await serve(join(folder, "data"), { DATABASE_URL: database?.url });
  lab = hostileLab(visitor(server.origin));
  const [, token] = await until(() => /token=(\S+)\n/.exec(server.output));
  const { input } = await lab.attempt("setUpAdministrator", { token, password: campaign.PASSWORD });
  await lab.browser.auth("callback/credentials", input);

  ids = { ...(await campaign.setUpLab(lab)), ...lab.scope };
  await campaign.recruit(lab);
  Object.assign(ids, await campaign.holdSessions(lab));
  await campaign.importData(lab);
  Object.assign(ids, await campaign.study(lab));
  await campaign.issueReport(lab);
}, 300_000);

afterAll(async () => {
  await server?.stop();
  await database?.drop();
});

/** Each quotation in the output is whole, and those of the fields named are there. */
function expectText(where: string, output: string, ...fields: (string | RegExp)[]) {
  expect.soft(Object.fromEntries(quotations(output).changed), `changed in ${where}`).toEqual({});
  expectQuoted(where, output, fields);
}

function expectQuoted(where: string, output: string, fields: readonly (string | RegExp)[]) {
  const { whole } = quotations(output);
  for (const wanted of fields) {
    const names = typed.map(({ field }) => field).filter((field) => field.match(wanted));
    expect(names, String(wanted)).not.toEqual([]);
    expect
      .soft(
        names.filter((name) => !whole.has(name)),
        `missing from ${where}`,
      )
      .toEqual([]);
  }
}

async function download(path: string) {
  const response = await lab.browser.request(path);
  expect(response.status, path).toBe(200);
  expect(response.headers.getSetCookie(), path).toEqual([]);
  const { type, parameters } = parseDisposition(response.headers.get("content-disposition")!);
  expect(type).toBe("attachment");
  expect.soft(parameters.filename, path).toMatch(/^[\p{L}\p{N}_][\p{L}\p{M}\p{N} ._()-]{0,150}\.[a-z]+$/u);
  return Buffer.from(await response.arrayBuffer());
}

const ofCampaign = (path: string) => download(`/api/campaigns/${ids.campaignId}/${path}`);

/** The cells, none of which a spreadsheet would run. */
function cellsOf(where: string, csv: string) {
  const { data, errors } = Papa.parse<string[]>(csv, { delimiter: ",", skipEmptyLines: true });
  expect(errors, where).toEqual([]);
  expect(new Set(data.map((row) => row.length)).size, where).toBe(1);
  expect
    .soft(
      data.flat().filter((cell) => /^[=+\-@\t\r]/.test(cell) && Number.isNaN(Number(cell))),
      where,
    )
    .toEqual([]);
  return data.flat().join("\n");
}

function checkOffice(file: Uint8Array) {
  const parts = partsOf(file);
  // A strict parser, which throws at any character or tag that XML forbids.
  for (const xml of Object.values(parts)) new SaxesParser().write(xml).close();
  expect(Object.values(parts).join("")).not.toMatch(/<f[ >]|<svg\/onload/);
  return parts;
}

/** The text of a page as a browser would parse it. That of its attributes is added to `labels`. */
function textOf(node: DefaultTreeAdapterTypes.Node, where: string, labels: string[]): string {
  if ("value" in node) return node.value;
  if (node.nodeName === "script" || !("childNodes" in node)) return "";
  const attributes = "attrs" in node ? node.attrs : [];
  if (attributes.some(({ name }) => name.startsWith("on"))) expect.fail(`Markup was obeyed in ${where}`);
  const shown = attributes.filter(({ name }) => /^(value|title|aria-label|alt)$/.test(name));
  const text = node.childNodes.map((child) => textOf(child, where, labels)).join("");
  labels.push(...shown.map(({ value }) => value));
  return text;
}

/** Every page in the source, with what its address needs. */
function pages() {
  const [code, subject] = [campaign.code, campaign.other];
  const queries: [RegExp, object][] = [
    [/crew\/member/, { code }],
    [/slip$/, { subject }],
    [/station$/, { session: ids.sessionId }],
    [/compare$/, { with: ids.campaignId }],
  ];
  const paths = readdirSync(join(import.meta.dirname, "../../app"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("page.tsx") && !path.startsWith("(auth)"))
    .map((path) => `/${path}`.replace(/\/\(\w+\)|\/page.tsx$/g, "").replace(/\[(\w+)\]/g, (_, name) => ids[name]!))
    .map((path) => `${path || "/"}?${new URLSearchParams(queries.find(([pattern]) => pattern.test(path))?.[1])}`);
  return [...paths, ...["details", "matchers"].map((view) => `/studies/${ids.studyId}?view=${view}`)];
}

test("a search takes its text as it stands", async () => {
  const only = { person: "", action: "", type: "", record: "" };
  const found = async (q: string) => (await lab.send("listAuditEntries", { ...only, q })).entries.length;
  expect(await found(campaign.other)).toBeGreaterThan(0);
  expect(await found("q%z")).toBe(0);
  expect(await found("q_q")).toBe(0);
  for (const service of ["listAuditEntries", "exportHistory"] as const) await lab.send(service);
  await lab.send("exportSubjectCalendar", { subject: campaign.other });
  await lab.send("exportTransactions", { search: campaign.other, chosen: { subject: [campaign.other] } });
  const log = await lab.send("listTransactions", { search: campaign.other, chosen: { subject: [campaign.other] } });
  expectText("the log", log.transactions.map(({ subject }) => subject).join(), "a code from a file");
});

test("every text field of every service has been given hostile text", () => {
  const unfilled = FIELDS.map(({ name }) => name).filter((name) => !lab.filled.has(name) && !isCompared(name));
  expect(unfilled).toEqual([]);
});

test("every field refuses what cannot be stored, or would turn the figures beside it round", () => {
  const lenient = FIELDS.filter(({ name }) => !isCompared(name)).flatMap(({ name, schema }) => {
    const text = candidates().find((each) => schema.safeParse(each).success)!;
    return ["\0", "\ud83d", "\u202e"].flatMap((character) => {
      try {
        parseInput(z.object({ field: schema }), { field: text.replace("q", character) });
        return `${name} takes ${escape(character)}`;
      } catch (error) {
        expect(error).toMatchObject({
          code: "invalid",
          fields: { field: expect.stringMatching(/character|line|address/) },
        });
        return [];
      }
    });
  });
  expect(lenient).toEqual([]);
});

test("pages, printouts and their charts", async () => {
  let everything = "";
  for (const path of pages()) {
    const response = await lab.browser.request(path, { redirect: "follow" });
    expect.soft(response.status, path).toBe(200);
    const labels: string[] = [];
    const text = [textOf(parseHtml(await response.text()), path, labels), ...labels].join("\n");
    expectText(path, text);
    everything += text;
  }
  expectText(
    "the pages",
    everything,
    ...IN_REPORT,
    /^updateProfile/,
    /^update(Person.identity|CrewMember(?!.*consentForm))/,
    /^(inviteUser|createToken)/,
    /^createStudy/,
  );
});

const IN_REPORT = [
  /^update(Narrative|Lab)\./,
  /^updatePlan.plan.(profile|toe|conditions)(?!.adaptation|.devicePosition)/,
  /^justifyFinding/,
  "crew.csv ethnicity",
  "createStudy.model",
];

test("the report and the study as PDF and DOCX", async () => {
  const sources = [
    [(format: string) => ofCampaign(`report/1/${format}`), IN_REPORT],
    [(format: string) => download(`/api/studies/${ids.studyId}/results?format=${format}`), [/^createStudy/]],
  ] as const;
  for (const [file, fields] of sources) {
    const word = checkOffice(await file("docx"));
    expectText("DOCX", paragraphsOf(word["word/document.xml"]!).join("\n"), ...fields);
    // Without the running heads. The end of a page may still part a table's cell.
    const body = pdfText(await file("pdf"), "-y", "55", "-W", "600", "-H", "735");
    expectQuoted("PDF", body, fields);
  }
});

test("the workbook", async () => {
  const file = await ofCampaign("report/1/xlsx");
  checkOffice(file);
  const cells = Object.values(await sheetsOf(file)).flatMap(({ rows }) => rows.flatMap(Object.values));
  expectText("XLSX", cells.join("\n"), "a code from a file", "updateLab.lab.name", /^justifyFinding/);
});

test("the server's CSV files, and an original's name", async () => {
  const history = await download(`/api/history?campaignId=${ids.campaignId}`);
  expectText(
    "history.csv",
    cellsOf("history", history.toString()),
    /^(remove|update|set(?!Self)|cancel|withdraw).*\.reason$/,
  );
  expectText("the lab's history.csv", cellsOf("history", (await download("/api/history")).toString()), /^setSelf/);
  expectText("comparisons.csv", cellsOf("comparisons", (await ofCampaign("comparisons")).toString()), "an instance");
  const { imports } = await lab.send("listImports");
  await ofCampaign(`imports/${imports.find(({ kind }) => kind === "log").id}`);
});

test("calendar files", async () => {
  for (const query of [{ evaluator: ids.evaluatorId! }, { subject: campaign.other }]) {
    const text = (await ofCampaign(`calendar?${new URLSearchParams(query)}`)).toString();
    expect.soft(text.replaceAll("\r\n", "")).not.toMatch(/(?!\t)\p{Cc}/u);
    const said = readIcs(text).flatMap(({ summary, location, description }) => [summary, location, description]);
    expectText("ICS", said.join("\n"), "addStation.name");
  }
});

test("the bundle verifies, and the terminal gets no control character from it or from the folder", async () => {
  const [bundle, zip] = [join(folder, "bundle.zip"), join(folder, "campaign.zip")];
  writeFileSync(bundle, await ofCampaign("report/1/bundle"));
  writeFileSync(zip, await ofCampaign("folder"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(bundle)))) {
    expect(name).toMatch(/^\w[\w.-]*(\/\w[\w.-]*)*$/);
    if (name.endsWith(".csv")) expectText(name, cellsOf(name, strFromU8(bytes)));
  }
  for (const args of [
    ["verify", bundle],
    ["evaluate", zip],
  ]) {
    const run = upperbound(args);
    expect(await run.exit, run.output).toBe(0);
    expect(run.output).not.toMatch(/(?!\n)\p{Cc}/u);
    expectText(args[0]!, run.output, "updatePlan.plan.name");
  }
});

test.skipIf(!process.env.UPPERBOUND_BROWSER)(
  "in a browser nothing runs, and tables export text",
  async () => {
    const browser = await chromium.launch({ executablePath: process.env.UPPERBOUND_BROWSER, args: ["--disable-gpu"] });
    try {
      const cookie = [...lab.browser.cookies.values()].join("; ");
      const page = await browser.newPage({ baseURL: server.origin, extraHTTPHeaders: { cookie } });
      const faults: string[] = [];
      page.on("dialog", (dialog) => faults.push(dialog.message()));
      page.on("pageerror", (error) => faults.push(`${page.url()} ${error.message}`));
      page.on("console", (message) => message.type() === "error" && faults.push(`${page.url()} ${message.text()}`));
      let exported = "";
      for (const path of pages().filter((each) => /\/(crew|incidents)\?/.test(each))) {
        await page.goto(path, { waitUntil: "networkidle" });
        expect(await page.locator("[onload]").count(), path).toBe(0);
        for (const button of await page.getByRole("button", { name: /CSV/ }).all()) {
          const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
          expect(file.suggestedFilename()).toMatch(/^[\w-]+\.csv$/);
          exported += cellsOf(path, readFileSync(await file.path(), "utf8"));
        }
      }
      expect(faults).toEqual([]);
      expectText("a table's CSV", exported, "a code from a file", "crew.csv ethnicity", "recordIncident.note");
    } finally {
      await browser.close();
    }
  },
  600_000,
);

test("a campaign folder carries every text through an import and a second export exactly", async () => {
  const exported = () => download(`/api/campaigns/${lab.scope.campaignId}/folder`);
  const first = await exported();
  const before = await lab.evaluated();
  Object.assign(lab.scope, await lab.browser.call("create-campaign", { plan: PLAN }));
  const file = await lab.upload(first, ".zip");
  await lab.done(await lab.send("importFile", { ...file, kind: "folder", supplier: "", sdkVersion: "" }));
  const [one, other] = [first, await exported()].map((zip) =>
    Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)])),
  );
  const textOfField = (name: string) => typed.findLast(({ field }) => field === name)!.text;
  expect(JSON.parse(other!["campaign.json"]!).name).toBe(textOfField("updatePlan.plan.name"));
  expect(JSON.parse(other!["report.json"]!).narrative).toEqual(JSON.parse(one!["report.json"]!).narrative);
  expect({ ...other, "report.json": "" }).toEqual({ ...one, "report.json": "" });
  expect((await lab.evaluated()).findings).toEqual(before.findings);
});

test("the server met no error of its own", () => {
  expect(server.output).not.toMatch(/"level":(50|"error")|Error/);
});

import { randomUUID } from "node:crypto";
import { once } from "es-toolkit";
import { set } from "es-toolkit/compat";
import { NextRequest } from "next/server";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import type { z } from "zod";
import { ENDPOINTS } from "@/app/api/v1/endpoints";
import { actorOfToken } from "@/lib/platform/auth/api-tokens";
import * as signIn from "@/lib/platform/auth/current-actor";
import { type Actor, can } from "@/lib/platform/permissions";
import type { Service } from "@/lib/platform/service";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import * as services from "@/lib/services/registry";
import {
  ADMINISTRATOR,
  ALL_MANAGERS,
  answer,
  answerOver,
  ANYONE,
  type Caller,
  CALLERS,
  CERTIFIERS,
  due,
  IMPORTERS,
  MANAGERS,
  MEMBERS,
  SIGNED_IN,
} from "./permissions/callers";
import { idFieldsOf, rehearse } from "./permissions/id-fields";
import { PAGES, visit } from "./permissions/pages";
import { API, ROUTES } from "./permissions/routes";
import { client, newToken } from "./support/api";
import { newCampaign, useLab } from "./support/lab";
import { plantRecords } from "./support/planted-records";
import { PLAN } from "./support/samples";
import { ONE_SHARD } from "./support/studies";
import { ada, cem, eve, mia, PASSWORD, rita } from "./support/users";

useLab();

const id = randomUUID();
const upload = { uploadId: id, sha256: "0".repeat(64) };
const account = { name: "Noor", email: "noor@lab.test", password: PASSWORD };

type Inputs = { [Name in keyof typeof services]: z.input<(typeof services)[Name]["declaration"]["input"]> };

/** Who gets past each service's door, and a well-formed input. The test adds `campaignId`, and `studyId`. */
const TABLE: { [Name in keyof Inputs]: [Caller[], Omit<Inputs[Name], "campaignId" | "studyId">] } = {
  addCrewMember: [MANAGERS, { member: { subject: "P001" } }],
  addDeviceUnit: [IMPORTERS, { unit: { serial: "SN1" } }],
  addFromPool: [MANAGERS, { personIds: [id] }],
  addMember: [MANAGERS, { userId: eve.id }],
  addStation: [MANAGERS, { name: "Booth" }],
  answerImportQuestion: [IMPORTERS, { jobId: id, answer: "none" }],
  approveReport: [CERTIFIERS, { submissionId: id, password: PASSWORD }],
  beginCollection: [MANAGERS, {}],
  bookSession: [IMPORTERS, { subject: "P001", kind: "enrolment", stationId: id, start: "2040-03-01T09:00:00Z" }],
  cancelJob: [IMPORTERS, { jobId: id }],
  cancelSession: [IMPORTERS, { sessionId: id, version: 1 }],
  changePassword: [SIGNED_IN, { currentPassword: "wrong", newPassword: PASSWORD }],
  updateUser: [ADMINISTRATOR, { userId: id, version: 1, role: "certifier" }],
  commentOnReport: [MEMBERS, { text: "Read" }],
  checkHistory: [MEMBERS, {}],
  commitSchedule: [IMPORTERS, { digest: "" }],
  correctEntry: [IMPORTERS, { sessionId: id, entryId: id, version: 1, after: null, reason: "A slip" }],
  correctIncentive: [IMPORTERS, { sessionId: id, version: 1, amount: 5, currency: "EUR", reason: "A slip" }],
  createCampaign: [ALL_MANAGERS, { plan: PLAN }],
  createPerson: [ALL_MANAGERS, { identity: { name: "Noor" }, traits: {} }],
  createProfile: [ALL_MANAGERS, { profile: PLAN.profile }],
  createToken: [SIGNED_IN, { name: "Rig", scopes: ["results:read"], days: 1, password: PASSWORD }],
  revokeToken: [SIGNED_IN, { tokenId: id }],
  listOwnTokens: [SIGNED_IN, {}],
  listAllTokens: [ADMINISTRATOR, {}],
  listSessions: [MEMBERS, {}],
  getSession: [MEMBERS, { sessionId: id }],
  postAttempts: [IMPORTERS, { attempts: [{ timestamp: "2027-03-01T08:00:00Z", outcome: "accept" }] }],
  choosePassword: [ANYONE, { token: "", password: PASSWORD }],
  confirmSecondFactor: [SIGNED_IN, { code: "000000", keepSignInId: id }],
  endOtherSignIns: [SIGNED_IN, { keepSignInId: id }],
  getAccount: [SIGNED_IN, {}],
  inviteUser: [ADMINISTRATOR, { ...account, role: "certifier" }],
  listAccounts: [ADMINISTRATOR, {}],
  readLink: [ANYONE, { token: "" }],
  removeSecondFactor: [SIGNED_IN, { password: PASSWORD }],
  renewLink: [ADMINISTRATOR, { userId: id }],
  renewRecoveryCodes: [SIGNED_IN, { password: PASSWORD }],
  requireSecondFactor: [ADMINISTRATOR, { required: false }],
  resetPassword: [ADMINISTRATOR, { userId: id }],
  revokeLink: [ADMINISTRATOR, { userId: id }],
  startSecondFactor: [SIGNED_IN, { password: PASSWORD }],
  archiveCampaign: [MANAGERS, { archived: false }],
  discardCampaign: [MANAGERS, { version: 999 }],
  dismissRefusal: [IMPORTERS, { jobId: id }],
  downloadBackup: [ADMINISTRATOR, { ticket: id }],
  listBackups: [ADMINISTRATOR, {}],
  requestBackup: [ADMINISTRATOR, { password: "wrong" }],
  downloadIssued: [MEMBERS, { revision: 1, file: "pdf" }],
  endSession: [IMPORTERS, { sessionId: id }],
  erasePerson: [ALL_MANAGERS, { personId: id, version: 1 }],
  exportDraft: [MEMBERS, {}],
  exportEvaluatorCalendar: [IMPORTERS, { evaluatorId: id }],
  exportFolder: [MEMBERS, {}],
  exportComparisons: [MEMBERS, {}],
  excludeTransaction: [IMPORTERS, { subject: "P001", instance: "", transaction: "1", reason: "Dropped" }],
  exportHistory: [MEMBERS, {}],
  exportSubjectCalendar: [IMPORTERS, { subject: "P001" }],
  getBookingState: [MEMBERS, {}],
  getCalendar: [MEMBERS, {}],
  getCalendarDays: [MEMBERS, {}],
  getCampaign: [MEMBERS, {}],
  getComposition: [MEMBERS, {}],
  getDay: [MEMBERS, {}],
  exploreThreshold: [MEMBERS, { threshold: 40 }],
  exportChart: [MEMBERS, { chart: "det", format: "csv" }],
  getEvaluation: [MEMBERS, {}],
  getFolderState: [MEMBERS, {}],
  getHistoryChoices: [MEMBERS, {}],
  getJob: [MEMBERS, { jobId: id }],
  getLabSettings: [SIGNED_IN, {}],
  getPublicKey: [SIGNED_IN, {}],
  attachStudy: [IMPORTERS, { version: 0, runIds: [id] }],
  detachStudy: [IMPORTERS, { version: 0 }],
  getAnnexChoices: [IMPORTERS, {}],
  getNarrative: [IMPORTERS, {}],
  getReport: [MEMBERS, {}],
  getReportState: [MEMBERS, {}],
  getStation: [MEMBERS, { sessionId: id }],
  identifyCrewMember: [MANAGERS, { memberId: id, version: 1, personId: id }],
  commitImport: [IMPORTERS, { uploadId: id, jobId: id }],
  discardImport: [IMPORTERS, { uploadId: id }],
  downloadOriginal: [IMPORTERS, { importId: id }],
  getFileColumns: [IMPORTERS, { uploadId: id }],
  getImportPreview: [IMPORTERS, { uploadId: id }],
  listMappings: [[...IMPORTERS, "rita"], {}],
  removeMapping: [[...IMPORTERS, "rita"], { mappingId: id }],
  rereadImport: [IMPORTERS, { uploadId: id, options: {} }],
  saveMapping: [[...IMPORTERS, "rita"], { name: "Harness", kind: "log", headerKey: "0".repeat(64), mapping: {} }],
  importFile: [IMPORTERS, { kind: "log", uploadId: id, sha256: "0".repeat(64) }],
  justifyFinding: [IMPORTERS, { code: "session-gap", version: 0, text: "" }],
  listAmendments: [MEMBERS, {}],
  listAnnotations: [MEMBERS, {}],
  listAppointments: [IMPORTERS, { subject: "P001" }],
  listAuditEntries: [MEMBERS, {}],
  listAvailabilities: [IMPORTERS, {}],
  listCalls: [IMPORTERS, {}],
  listCampaigns: [SIGNED_IN, {}],
  listCrew: [MEMBERS, {}],
  listDeviceUnits: [MEMBERS, {}],
  listImports: [MEMBERS, {}],
  listIncentives: [IMPORTERS, {}],
  listIncidents: [MEMBERS, {}],
  confirmHandover: [MEMBERS, { userId: id, version: 1 }],
  listHandovers: [MEMBERS, {}],
  listMembers: [MEMBERS, {}],
  findInPool: [ALL_MANAGERS, { identity: { name: "Ann Lee" } }],
  listPeople: [ALL_MANAGERS, {}],
  listProfiles: [SIGNED_IN, {}],
  listSlots: [IMPORTERS, { subject: "P001", kind: "enrolment", date: "2040-03-01" }],
  exportTransactions: [MEMBERS, {}],
  listTransactions: [MEMBERS, {}],
  listUsers: [ALL_MANAGERS, {}],
  listVisits: [MEMBERS, {}],
  loadDemo: [ALL_MANAGERS, {}],
  moveSession: [IMPORTERS, { sessionId: id, version: 1, stationId: id, start: "2040-03-01T09:00:00Z" }],
  needsSetUp: [ANYONE, {}],
  noteAtStation: [IMPORTERS, { sessionId: id, kind: "conditions" }],
  planCrew: [MEMBERS, { assumptions: {} }],
  previewSchedule: [IMPORTERS, {}],
  recordCall: [IMPORTERS, { subject: "P001", outcome: "reached" }],
  recordIncentive: [IMPORTERS, { sessionId: id, amount: 5, currency: "EUR" }],
  recordIncident: [IMPORTERS, { at: "2027-03-01T08:00", note: "Power cut" }],
  recordObservation: [IMPORTERS, { subject: "P001", at: "2027-03-01T08:00", kind: "help-given" }],
  recordPreparation: [IMPORTERS, { members: [{ id, version: 1 }], preparation: { briefed: true } }],
  recordTap: [IMPORTERS, { sessionId: id, tap: { id, at: 0, type: "give-up", instance: "" } }],
  refreshEvaluation: [MEMBERS, {}],
  removeCrewMember: [MANAGERS, { memberId: id, version: 1, reason: "A slip" }],
  removeDeviceUnit: [IMPORTERS, { unitId: id, version: 1 }],
  removeIncentive: [IMPORTERS, { sessionId: id, version: 1, reason: "A slip" }],
  removeIncident: [IMPORTERS, { incidentId: id, reason: "A slip" }],
  removeMember: [MANAGERS, { userId: rita.id }],
  removeObservation: [IMPORTERS, { observationId: id, reason: "Wrong code" }],
  removeProfile: [ALL_MANAGERS, { profileId: id, version: 1 }],
  removeStation: [MANAGERS, { stationId: id, version: 1 }],
  assignRows: [IMPORTERS, { device: "D1", times: ["2027-03-01T08:00:00Z"], subject: "A", kind: "mated", reason: "x" }],
  setRowsAside: [IMPORTERS, { device: "D1", times: ["2027-03-01T08:00:00Z"], reason: "x" }],
  undoRowDecision: [IMPORTERS, { decisionId: id, reason: "x" }],
  setClockOffset: [IMPORTERS, { device: "D1", aheadSeconds: 5, reason: "x" }],
  removeClockOffset: [IMPORTERS, { offsetId: id, reason: "x" }],
  listWaitingRows: [MEMBERS, {}],
  restoreTransaction: [IMPORTERS, { exclusionId: id, reason: "Valid after all" }],
  retryIssue: [MEMBERS, { submissionId: id }],
  returnReport: [CERTIFIERS, { submissionId: id, reason: "Too short" }],
  setAttendance: [IMPORTERS, { sessionId: id, version: 1, state: "checked-in" }],
  setCrewStatus: [MANAGERS, { members: [{ id, version: 1 }], status: "reserve", reason: "Away" }],
  setSelfApproval: [ADMINISTRATOR, { allowSelfApproval: false, reason: "Two of us now" }],
  setUpAdministrator: [ANYONE, { ...account, token: "" }],
  setUserActive: [ADMINISTRATOR, { userId: id, version: 1, active: false }],
  startPilot: [MANAGERS, {}],
  startSession: [IMPORTERS, { sessionId: id, build: "1", recording: "station" }],
  startUpload: [IMPORTERS, { name: "scores.csv", size: 1 }],
  submitReport: [IMPORTERS, {}],
  undoSchedule: [IMPORTERS, { batchId: id }],
  updateAvailability: [IMPORTERS, { subject: "P001", availability: {} }],
  updateCalendar: [MANAGERS, { calendar: {} }],
  updateCrewMember: [MANAGERS, { memberId: id, version: 1, member: { subject: "P001" } }],
  updateDeviceUnit: [IMPORTERS, { unitId: id, version: 1, unit: { serial: "SN1" } }],
  updateLab: [ALL_MANAGERS, { version: 1, lab: {}, reportPrefix: "TR" }],
  updateNarrative: [IMPORTERS, { version: 0, narrative: {} }],
  updatePerson: [ALL_MANAGERS, { personId: id, version: 1, identity: { name: "Noor" }, traits: {} }],
  updatePlan: [MANAGERS, { version: 1, plan: PLAN }],
  updateProfile: [ALL_MANAGERS, { profileId: id, version: 1, profile: PLAN.profile }],
  updateStation: [MANAGERS, { stationId: id, version: 1 }],
  uploadChunk: [IMPORTERS, { uploadId: id, offset: 0, bytes: new Uint8Array(1) }],
  setImportSource: [IMPORTERS, { importId: id, version: 1, supplier: "Acme" }],
  addStudyMatcher: [IMPORTERS, { matcherId: "unknown" }],
  cancelStudy: [IMPORTERS, {}],
  createStudy: [[...IMPORTERS, "rita"], { name: "Study", design: ONE_SHARD, matcherIds: [] }],
  deleteStudy: [MANAGERS, {}],
  downloadVendorSet: [IMPORTERS, {}],
  exportStudy: [MEMBERS, { format: "json" }],
  getStudy: [MEMBERS, {}],
  getStudyResults: [MEMBERS, {}],
  importStudyScores: [IMPORTERS, { name: "Vendor", scores: upload }],
  listMatchers: [[...IMPORTERS, "rita"], {}],
  listStudies: [SIGNED_IN, {}],
  planStudy: [[...IMPORTERS, "rita"], { design: ONE_SHARD }],
  prepareVendorSet: [IMPORTERS, { format: "xyt" }],
  previewPerturbations: [[...IMPORTERS, "rita"], { ...ONE_SHARD, level: null }],
  readDistortionModel: [[...IMPORTERS, "rita"], { ...upload, kind: "model" }],
  removeStudyMatcher: [IMPORTERS, { runId: id }],
  resumeStudy: [IMPORTERS, { runId: id }],
  shareStudy: [MANAGERS, { email: eve.email }],
  unshareStudy: [MANAGERS, { userId: rita.id }],
  withdrawImport: [IMPORTERS, { importId: id, version: 1, reason: "Wrong build" }],
  withdrawSubmission: [IMPORTERS, { submissionId: id }],
};

test("every service has a row, and a name of its own", () => {
  expect(Object.keys(TABLE).sort()).toEqual(Object.keys(services).sort());
  const names = Object.values(services).map(({ declaration }) => declaration.name);
  expect(new Set(names).size).toBe(names.length);
});

test("every service in lib/services is in the registry", async () => {
  const modules = await Promise.all(Object.values(import.meta.glob("../../lib/services/*/*.ts")).map((load) => load()));
  const defined = modules.flatMap((module) => Object.entries(module)).filter(([, value]) => value?.declaration);
  expect(defined.map(([name]) => name).sort()).toEqual(Object.keys(services).sort());
});

/** By their addresses. */
const found = (modules: Record<string, () => Promise<unknown>>) =>
  Object.fromEntries(
    Object.entries(modules).map(([file, load]) => [file.replace(/^.*?\/app|\/\(\w+\)|\/\w+\.tsx?$/g, "") || "/", load]),
  );
const ROUTE_FILES = found(import.meta.glob("../../app/**/route.{ts,tsx}"));
const PAGE_FILES = found(import.meta.glob("../../app/**/page.{ts,tsx}"));

test("every route, endpoint and page has a row", async () => {
  const methods = Object.entries(ROUTE_FILES).map(async ([path, load]) =>
    Object.keys(await load()).flatMap((name) => (/^[A-Z]+$/.test(name) ? `${name} ${path}` : [])),
  );
  expect(Object.keys(ROUTES).sort()).toEqual((await Promise.all(methods)).flat().sort());
  expect(Object.keys(API).sort()).toEqual(ENDPOINTS.map(({ name }) => name).sort());
  expect(Object.keys(PAGES).sort()).toEqual(Object.keys(PAGE_FILES).sort());
});

let ours: Awaited<ReturnType<typeof plantRecords>>;
let theirs: typeof ours;
let campaignId: string;
let studyId: string;
let tokens: Record<string, { secret?: string }>;

vi.mock("next/headers", () => ({ headers: async () => new Headers() }));
afterAll(() => vi.restoreAllMocks());

function signInAs(actor: Actor | null) {
  vi.spyOn(signIn, "currentActor").mockResolvedValue(actor);
  vi.spyOn(signIn, "currentSignIn").mockResolvedValue(actor && { id, actor, owesSecondFactor: false });
}

/** Mia's, shared with Eve and Cem. */
async function sharedStudy() {
  const { studyId } = await services.createStudy(mia, { name: "Study", design: ONE_SHARD, matcherIds: [] });
  for (const { email } of [eve, cem]) await services.shareStudy(mia, { studyId, email });
  return studyId;
}

// Waiting for a job is not allowed in `beforeAll`.
const setUp = once(async () => {
  [ours, theirs] = [await plantRecords(mia, 1), await plantRecords(rita, 2)];
  [campaignId, studyId] = [await newCampaign(), await sharedStudy()];
  tokens = { nobody: {}, elsewhere: await newToken(ada, TOKEN_SCOPE_NAMES, theirs.campaignId) };
  for (const caller of SIGNED_IN) tokens[caller] = await newToken(CALLERS[caller]);
  for (const scope of TOKEN_SCOPE_NAMES) tokens[scope] = await newToken(ada, [scope]);
});
beforeEach(() => setUp());

const fill = (text: string, values: object) => text.replace(/[[{](\w+)[\]}]/g, (_, name) => values[name] ?? id);

test.each(Object.entries(PAGES))(
  "the page %s shows itself only to whom it should",
  async (path, [allowed, query = ""]) => {
    const { default: page } = await PAGE_FILES[path]();
    const params = { campaignId: ours.campaignId, studyId, profileId: PLAN.profile.id };
    const searchParams = Object.fromEntries(new URLSearchParams(fill(query, ours)));
    for (const [caller, actor] of Object.entries(CALLERS)) {
      signInAs(actor);
      const outcome = await visit(page, {
        params: Promise.resolve(params),
        searchParams: Promise.resolve(searchParams),
      });
      expect(outcome, caller).toBe(due(caller, allowed, false).replace("forbidden", "not found"));
    }
  },
);

const TRIED_ROUTES = Object.entries(ROUTES).filter(([, row]) => Array.isArray(row));

test.each(TRIED_ROUTES)("%s lets in only whom it should", async (route, [allowed, query = ""]) => {
  const [method, path] = route.split(" ");
  const handler = (await ROUTE_FILES[path]())[method];
  const params = { campaignId, studyId, importId: id, uploadId: id, revision: "1", file: "pdf", name: "list-calls" };
  const body = method === "GET" ? undefined : JSON.stringify({ campaignId });
  for (const [caller, actor] of Object.entries(CALLERS)) {
    signInAs(actor);
    const request = new NextRequest(`http://lab.test${fill(`${path}?${query}`, params)}`, { method, body });
    const response = await handler(request, { params: Promise.resolve(params) });
    const outcome = answerOver(response.status, response.ok ? await response.body?.cancel() : await response.json());
    expect(outcome, caller).toBe(due(caller, allowed, /campaignId|studyId|\[name/.test(path + query)));
  }
});

test.each(ENDPOINTS)("the endpoint $name lets in only the tokens that it should", async (endpoint) => {
  const [allowed, scope, sent] = API[endpoint.name];
  const { method, path, takesBytes } = endpoint;
  const address = `${fill(path, { campaignId, revision: 1, file: "pdf" })}${typeof sent === "string" ? `?${sent}` : ""}`;
  const content = takesBytes ? "a" : typeof sent === "object" ? sent : undefined;
  const isScoped = path.includes("{campaignId}");
  // Being signed in must count for nothing.
  signInAs(ada);
  for (const [holder, token] of Object.entries(tokens)) {
    const { status, body } = await client(token)(`${method} ${address}`, content);
    const isRight = holder === scope || (holder === "elsewhere" && !isScoped);
    const ofAdministrator = isRight ? "let in" : holder === "elsewhere" ? "hidden" : "forbidden";
    expect(answerOver(status, body), holder).toBe(holder in CALLERS ? due(holder, allowed, isScoped) : ofAdministrator);
  }
});

test("a token for one campaign lists no other", async () => {
  expect((await client(tokens.elsewhere)("GET /campaigns")).body.items).toMatchObject([{ id: theirs.campaignId }]);
});

test("whatever calls a service, no token manages the lab, a plan or a report", async () => {
  const actor = await actorOfToken(tokens.ada.secret);
  const open = Object.values(services).flatMap(({ declaration: { permission } }) =>
    permission !== "anyone" && can(actor, permission) ? permission : [],
  );
  expect(open.filter((permission) => !/^lab.(upload|list-campaigns)|^campaign/.test(permission))).toEqual([]);
  for (const name of ["createToken", "approveReport", "submitReport", "updatePlan", "addMember"])
    expect(await answer(services[name](actor, { ...TABLE[name][1], campaignId })), name).toBe("forbidden");
});

const ID_FIELDS = Object.entries(services).flatMap(([name, service]) =>
  idFieldsOf(service as Service).map(([path, record]) => ({ name, path, record })),
);

test.each(ID_FIELDS)("$name does not find another's record by $path", async ({ name, path, record }) => {
  expect(ours, "a planted record").toHaveProperty(record);
  const [allowed, sample] = TABLE[name];
  const actor = CALLERS[["mia", "cem", "ada"].find((caller) => allowed.includes(caller)) as Caller];
  function withId(value: unknown) {
    const input = structuredClone({ ...sample, subject: "A", campaignId: ours.campaignId, studyId: ours.studyId });
    for (const field of ID_FIELDS)
      if (field.name === name && field.path in input) input[field.path] = ours[field.record];
    if (path.endsWith(".uploadId"))
      set(input, path.replace(".uploadId", ""), { ...upload, campaignId: theirs.campaignId });
    return rehearse(() => services[name](actor, set(input, path, value)));
  }
  const unknown = await withId(record === "revision" ? 9 : id);
  expect(await withId(theirs[record])).toBe(unknown);
  expect(unknown).not.toBe("done");
  // Otherwise the refusal would prove nothing.
  expect(await withId(ours[record])).not.toBe(unknown);
});

test.each(Object.entries(TABLE))("%s lets in only whom it should", async (name, [allowed, input]) => {
  const service = services[name as keyof typeof services] as Service;

  for (const [caller, actor] of Object.entries(CALLERS)) {
    const parsed = service.declaration.input.parse({ ...input, campaignId, studyId }) as object;
    const isScoped = "campaignId" in parsed || "studyId" in parsed;
    expect(await answer(service(actor, parsed)), caller).toBe(due(caller, allowed, isScoped));
    if (name === "deleteStudy") studyId = await sharedStudy();
  }
});

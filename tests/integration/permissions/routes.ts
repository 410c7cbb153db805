import { randomUUID } from "node:crypto";
import type { TokenScope } from "@/lib/platform/token-scopes";
import { ADMINISTRATOR, type Caller, IMPORTERS, MANAGERS, MEMBERS, SIGNED_IN } from "./callers";

const id = randomUUID();

/** Each method of each route.ts: who gets in, and a query. A route that is tried elsewhere says where. */
export const ROUTES: Record<string, [Caller[], query?: string] | string> = {
  "GET /api/auth/[...nextauth]": "Open to all, to sign in: the server tests",
  "POST /api/auth/[...nextauth]": "Open to all, to sign in: the server tests",
  "GET /api/backup": [ADMINISTRATOR, `ticket=${id}`],
  "GET /api/campaigns/[campaignId]/calendar": [IMPORTERS, "subject=A"],
  "GET /api/campaigns/[campaignId]/chart": [MEMBERS, "chart=det&format=csv"],
  "GET /api/campaigns/[campaignId]/comparisons": [MEMBERS],
  "GET /api/campaigns/[campaignId]/folder": [MEMBERS],
  "GET /api/campaigns/[campaignId]/imports/[importId]": [IMPORTERS],
  "GET /api/campaigns/[campaignId]/log": [MEMBERS],
  "GET /api/campaigns/[campaignId]/report": [MEMBERS, `submissionId=${id}`],
  "GET /api/campaigns/[campaignId]/report/[revision]/[file]": [MEMBERS],
  "GET /api/history": [MEMBERS, "campaignId=[campaignId]"],
  "GET /api/public-key": [SIGNED_IN],
  "POST /api/services/[name]": [IMPORTERS],
  "GET /api/studies/[studyId]/results": [MEMBERS, "format=json"],
  "GET /api/studies/[studyId]/vendor-set": [IMPORTERS],
  "PUT /api/uploads/[uploadId]": [IMPORTERS, "offset=0&campaignId=[campaignId]"],
  "DELETE /api/v1/[[...path]]": "The table of endpoints",
  "GET /api/v1/[[...path]]": "The table of endpoints",
  "OPTIONS /api/v1/[[...path]]": "The table of endpoints",
  "PATCH /api/v1/[[...path]]": "The table of endpoints",
  "POST /api/v1/[[...path]]": "The table of endpoints",
  "PUT /api/v1/[[...path]]": "The table of endpoints",
};

const booking = { subject: "P001", kind: "enrolment", stationId: id, start: "2040-03-01T09:00:00Z" };
const attempt = { timestamp: "2027-03-01T08:00:00Z", outcome: "accept" };

/** Each endpoint of the API: whose tokens get in, with which scope, and a body or a query. */
export const API: Record<string, [Caller[], TokenScope, (object | string)?]> = {
  listCampaigns: [SIGNED_IN, "campaigns:read"],
  getCampaign: [MEMBERS, "campaigns:read"],
  listCrew: [MEMBERS, "crew:read"],
  addCrewMember: [MANAGERS, "crew:write", { member: { subject: "A" } }],
  updateCrewMember: [MANAGERS, "crew:write", { version: 1, member: { subject: "A" } }],
  setCrewStatus: [MANAGERS, "crew:write", { members: [{ id, version: 1 }], status: "reserve", reason: "Away" }],
  listStations: [MEMBERS, "sessions:read"],
  listSessions: [MEMBERS, "sessions:read"],
  getSession: [MEMBERS, "sessions:read"],
  getNextSlot: [IMPORTERS, "sessions:write", "subject=P001&kind=enrolment&date=2040-03-01"],
  bookSession: [IMPORTERS, "sessions:write", booking],
  cancelSession: [IMPORTERS, "sessions:write", { version: 1 }],
  setAttendance: [IMPORTERS, "sessions:write", { version: 1, state: "no-show" }],
  startSession: [IMPORTERS, "sessions:write", { build: "1", recording: "device" }],
  finishSession: [IMPORTERS, "sessions:write"],
  listTransactions: [MEMBERS, "transactions:read"],
  postAttempts: [IMPORTERS, "transactions:write", { attempts: [attempt] }],
  listImports: [MEMBERS, "imports:read"],
  importFile: [IMPORTERS, "imports:write", `kind=scores&name=a.csv&sha256=${"0".repeat(64)}`],
  withdrawImport: [IMPORTERS, "imports:write", { version: 1, reason: "Wrong build" }],
  getJob: [MEMBERS, "imports:write"],
  answerQuestion: [IMPORTERS, "imports:write", { answer: "none" }],
  startUpload: [IMPORTERS, "imports:write", { name: "a.csv", size: 1 }],
  uploadPart: [IMPORTERS, "imports:write", "offset=0"],
  discardUpload: [IMPORTERS, "imports:write"],
  importUpload: [IMPORTERS, "imports:write", { kind: "log", sha256: "0".repeat(64) }],
  getResults: [MEMBERS, "results:read"],
  listFindings: [MEMBERS, "results:read"],
  getReport: [MEMBERS, "reports:read"],
  downloadDraft: [MEMBERS, "reports:read", "format=json"],
  downloadIssued: [MEMBERS, "reports:read"],
};

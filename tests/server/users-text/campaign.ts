// One campaign's life, in which every text is hostile. `send` fills the fields that a call leaves out.
import { omit } from "es-toolkit";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { TOKEN_SCOPE_NAMES } from "@/lib/platform/token-scopes";
import { guide } from "@/lib/protocol/station/next-step";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { QUICK } from "@/lib/whitebox/study/sizes";
import { PLAN } from "@/tests/integration/support/samples";
import { hostile, hostileCell, hostileWord } from "./hostile";
import { type Lab, until } from "./lab";

export const PASSWORD = "a long enough password";

export const code = hostileCell("a subject's code");
export const other = hostileCell("a code from a file");
const serial = hostileCell("a unit's serial");
const instance = hostileWord("an instance");
/** Names that a plain object already has. */
const INHERITED = ["__proto__", "constructor"];
const anyway = { despiteDuplicate: true, despiteQuotas: true };

// In this zone it is now about noon, so that sessions fit into today.
const AHEAD = 12 - new Date().getUTCHours();
const timeZone = `Etc/GMT${AHEAD > 0 ? "-" : "+"}${Math.abs(AHEAD)}`;
const at = (days: number, hour: number, minute = 0) =>
  new Date(new Date().setUTCHours(24 * days + hour - AHEAD, minute, 0, 0)).toISOString();

const csv = (rows: object[]) => Papa.unparse(rows);

function profile() {
  const figures = omit(PLAN.profile, ["name", "source", "unchecked"]);
  return { ...figures, id: "own", quotas: [{ attribute: "ethnicity", least: 0.1, most: 1 }] };
}

function plan() {
  const market = [{ attribute: "language", share: 0.5 }];
  const choices = { timeZone, modality: "fingerprint", offlineOnly: false, instances: [instance], market };
  return { ...omit(PLAN, ["name"]), ...choices, profile: profile(), toe: {}, conditions: {} };
}

export async function setUpLab({ send, scope }: Lab) {
  await send("updateLab", { version: (await send("getLabSettings")).version, lab: {}, reportPrefix: "TR" });
  await send("setSelfApproval", { allowSelfApproval: true });
  const { profileId } = await send("createProfile", { profile: profile() });
  await send("updateProfile", { profileId, version: 1, profile: profile() });
  const { userId } = await send("inviteUser", { role: "evaluator" });
  await send("updateUser", { userId, version: 1 });
  await send("createToken", { scopes: TOKEN_SCOPE_NAMES, days: 1, password: PASSWORD });
  Object.assign(scope, await send("createCampaign", { plan: plan() }));
  await send("addMember", { userId });
  await send("beginCollection");
  await send("updatePlan", { version: (await send("getCampaign")).version, plan: plan() });

  const unit = () => ({ events: [{ date: "2027-01-01", kind: "update" }] });
  await send("addDeviceUnit", { unit: unit() });
  await send("removeDeviceUnit", { unitId: (await send("listDeviceUnits"))[0].id, version: 1 });
  await send("addDeviceUnit", { unit: { ...unit(), serial } });
  const [{ id: unitId }] = await send("listDeviceUnits");
  await send("updateDeviceUnit", { unitId, version: 1, unit: { ...unit(), serial } });
  await send("addStation", { unitId, evaluatorId: userId });
  const hours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, from: "08:00", to: "18:00" }));
  await send("updateCalendar", { calendar: { hours } });
  return { profileId, evaluatorId: userId };
}

export async function recruit({ send, upload, done }: Lab) {
  async function member(subject: string) {
    const { id, version } = (await send("listCrew")).crew.find((each) => each.member.subject === subject);
    return { id, memberId: id, version };
  }
  const { personId } = await send("createPerson", { identity: {}, traits: {}, ...anyway });
  await send("updatePerson", { personId, version: 1, identity: {}, traits: {} });
  await send("findInPool", { identity: {} });
  const details = { subject: code, age: 30, gender: "female", instances: [instance] };
  await send("addCrewMember", { identity: {}, member: details, ...anyway });
  await send("updateCrewMember", { ...(await member(code)), member: details });
  await send("recordPreparation", { members: [await member(code)], preparation: { consentDate: "2026-01-01" } });
  await send("updateAvailability", { subject: code, availability: {} });
  await send("recordCall", { subject: code, outcome: "reached" });

  const columns = ["eye_colour", "ethnicity", "language", "accent", "consent_form", "name", "email", "phone"];
  const row = (subject: string, cell: (column: string) => string) => ({
    ...{ subject, age: 40, gender: "male", instances: instance, consent_date: "2026-01-01" },
    ...Object.fromEntries(columns.map((column, index) => [column, index < 5 || subject === other ? cell(column) : ""])),
  });
  const rows = [
    row(other, (column) => hostileCell(`crew.csv ${column}`)),
    ...[...INHERITED, "..", "gone"].map((name) => row(name, () => name)),
  ];
  await done(await send("importFile", { ...(await upload(csv(rows), ".csv")), kind: "crew" }));
  await send("identifyCrewMember", { ...(await member("..")), identity: {}, ...anyway });
  await send("setCrewStatus", { members: [await member("..")], status: "reserve", ...anyway });
  await send("removeCrewMember", await member("gone"));
}

export async function holdSessions({ send }: Lab) {
  const [{ id: stationId }] = (await send("getCalendar")).stations;
  const book = (subject: string, start: string) =>
    send("bookSession", { subject, kind: "enrolment", stationId, start });
  await send("listSlots", { subject: code, kind: "enrolment", date: at(1, 12).slice(0, 10) });
  const late = await book(other, at(1, 20));
  await send("moveSession", { ...late, version: 1, stationId, start: at(1, 21) });
  await send("cancelSession", { ...late, version: 2 });
  const { digest } = await send("previewSchedule", { subjects: [other] });
  await send("commitSchedule", { subjects: [other], digest });
  for (const service of ["listAppointments", "listSessions"] as const) await send(service, { subject: other });

  const session = await book(code, at(0, 19));
  const checks = { consentConfirmed: true, referencesLoaded: true, despiteBuild: true };
  await send("startSession", { ...session, ...checks, recording: "station" });
  const { place } = guide((await send("getStation", session)).visit, Date.now()).step;
  const tap = { type: "attempt", at: Date.now(), place, outcome: "reject", durationMs: 900 };
  await send("recordTap", { ...session, tap });
  await send("noteAtStation", { ...session, kind: "help-given" });
  const [entry] = (await send("getStation", session)).rows;
  await send("correctEntry", {
    ...session,
    entryId: entry.id,
    version: 1,
    after: { outcome: "accept", durationMs: 900 },
  });
  await send("endSession", { ...session, referencesWiped: true });

  const pay = { ...session, amount: 5, currency: "EUR" };
  await send("recordIncentive", pay);
  await send("correctIncentive", { ...pay, amount: 6, version: 1 });
  await send("removeIncentive", { ...session, version: 2 });
  await send("recordIncentive", pay);
  const incident = { serial, at: "2027-01-01T09:00" };
  await send("removeIncident", await send("recordIncident", incident));
  await send("recordIncident", incident);
  return session;
}

export async function importData({ send, upload, ended, done }: Lab) {
  const people = [code, other, ...INHERITED];
  const transaction = hostileCell("log.csv transaction");
  const build = hostileCell("log.csv build");
  const attempt = (subject: string, kind: string, timestamp: string, id = transaction) => ({
    ...{ timestamp, device: serial, subject, kind, instance, transaction: subject && id, outcome: "accept", build },
    sample_id: subject === other && kind === "mated" && id === transaction ? hostileCell("log.csv sample_id") : "",
  });
  const waiting = [at(-1, 15), at(-1, 16), at(-1, 17)];
  const log = people
    .flatMap((subject, index) => [
      attempt(subject, "enrol", at(-3, 9, index), "e"),
      attempt(subject, "mated", at(-1, 9, index)),
      attempt(subject, "mated", at(-1, 10, index), "__proto__"),
    ])
    .concat(waiting.map((time) => attempt("", "", time)));
  const options = { unnamedRows: "wait", device: serial };
  await done(await send("importFile", { ...(await upload(csv(log), ".csv")), kind: "log", options }));

  const posted = {
    subject: other,
    kind: "non-mated",
    device: serial,
    instance,
    referenceSubject: code,
    referenceInstance: instance,
  };
  await send("postAttempts", { attempts: [{ ...posted, timestamp: at(-1, 11), outcome: "reject" }] });

  const rows = (time: string) => ({ device: serial, times: [time] });
  await send("assignRows", { ...rows(waiting[0]!), subject: other, kind: "mated", instance });
  await send("undoRowDecision", await send("setRowsAside", rows(waiting[1]!)));
  await send("setRowsAside", rows(waiting[1]!));
  await send("removeClockOffset", await send("setClockOffset", { device: serial, aheadSeconds: 1 }));
  await send("setClockOffset", { device: serial, aheadSeconds: 2 });
  const exclusion = { subject: other, instance, transaction };
  await send("restoreTransaction", await send("excludeTransaction", exclusion));
  await send("excludeTransaction", exclusion);
  const observation = { subject: other, at: at(-1, 9), kind: "help-given" };
  await send("removeObservation", await send("recordObservation", observation));
  await send("recordObservation", observation);

  // The file names templates, under a header and with words of its own, and misspells a code.
  const [column, word, template, misspelt] = ["header", "word", "template", "code"].map((what) =>
    hostileCell(`scores.csv ${what}`),
  );
  const scores = (shift: number) =>
    people.flatMap((probe, row) =>
      people.map((reference, at) => ({
        reference_template: at === 0 ? template : reference,
        probe_subject: probe === other ? misspelt : probe,
        [column!]: word,
        score: shift + (at === row ? 80 : at === 0 ? 55 : 10) + row + at / 8,
      })),
    );
  const mapping = {
    columns: { [column!]: "transaction" },
    constants: { probe_instance: instance },
    values: { transaction: { [word!]: transaction } },
  };
  const subjects = people.map((subject, at) => ({ template: at === 0 ? template : subject, subject, instance }));
  const reading = { mapping, subjects, device: serial };
  // The page of imports quotes a refused file.
  const refused = await upload(csv([{ [hostile("a refused header")]: hostile("a refused cell"), score: 1 }]), ".csv");
  await ended(await send("importFile", { ...refused, kind: "scores", preview: true, options: reading }));
  await send("saveMapping", { kind: "scores", headerKey: "0".repeat(64), mapping });
  await done(await send("importFile", { ...(await upload(csv(scores(1)), ".csv")), kind: "scores", options: reading }));
  const { id: importId } = (await send("listImports")).imports.find(({ kind }) => kind === "scores");
  await send("setImportSource", { importId, version: 1 });
  await send("withdrawImport", { importId, version: 2 });
  const file = await upload(csv(scores(0)), ".csv");
  await done(await send("importFile", { ...file, kind: "scores", preview: true, options: reading }));
  const { jobId } = await done(
    await send("rereadImport", { ...file, options: { ...reading, matches: { [misspelt!]: other } } }),
  );
  await done(await send("commitImport", { ...file, jobId }));
}

export async function study({ send, upload, scope }: Lab) {
  const fingers = syntheticPrints(1, 3);
  const files = [0, 1, 2].map((finger) => [`${finger}_1.xyt`, writeTemplate(fingers.impressionsOf(finger)[0]!, "xyt")]);
  const clutter = [`.${hostile("a file in a ZIP").replace(/[\\/]/g, "")}`, strToU8("")];
  const prints = await upload(zipSync(Object.fromEntries([...files, clutter])), ".zip", true);
  const design = { ...QUICK, seed: 7, uncertainty: { templates: 2, draws: 2 }, accuracy: null };
  const model = omit(ourModel(), ["name"]);
  await send("planStudy", { design, model, experiments: ["uncertainty"] });
  await send("previewPerturbations", { ...design, model, level: null });
  const { studyId } = await send("createStudy", {
    campaignId: undefined,
    design,
    experiments: ["uncertainty"],
    prints,
    model,
    matcherIds: ["built-in"],
  });
  await send("importStudyScores", { studyId, scores: await upload(hostileCell("a vendor's file"), ".txt", true) });
  const runs = async () => (await send("getStudy", { studyId })).runs;
  await until(async () => (await runs()).every(({ state }) => /done|failed/.test(state)));
  await send("attachStudy", { ...scope, studyId, version: 0, runIds: [(await runs())[0].id] });
  return { studyId };
}

export async function issueReport({ send, done, evaluated }: Lab) {
  await send("updateNarrative", { version: 0, narrative: { sections: [{}] } });
  for (const { code, level } of (await evaluated()).findings)
    if (level === "deviation") await send("justifyFinding", { code, version: 0 });
  await evaluated();
  await send("commentOnReport");
  await send("returnReport", await send("submitReport"));
  await done(await send("approveReport", { ...(await send("submitReport")), password: PASSWORD }));
}

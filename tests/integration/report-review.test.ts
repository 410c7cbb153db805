import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { evaluations } from "@/db/schema/evaluations";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { unzipped } from "../support/bundle";
import { newUser, tokenOf } from "./support/accounts";
import { importCrew } from "./support/crew";
import { ended, freshEvaluation, history, importFile, newCampaign, useLab } from "./support/lab";
import {
  approve,
  bytesOf,
  issue,
  justify,
  justifyDeviations,
  nameLab,
  readyCampaign,
  review,
  submit,
  textOf,
  write,
} from "./support/reports";
import { scoreFile } from "./support/samples";
import { ada, cem, eve, mia, PASSWORD } from "./support/users";

useLab();

const lastOf = async (campaignId: string) => (await review(campaignId)).submissions.at(-1);

test("an incomplete report is refused, with what it lacks", async () => {
  await expect(submit(await newCampaign().then((id) => freshEvaluation(id).then(() => id)))).rejects.toThrow(
    /lab's name.*customer's name.*no device log/,
  );
  const campaignId = await readyCampaign();
  await justify(campaignId, "crew-too-small", "");
  await expect(submit(campaignId)).rejects.toThrow("A justification for the deviation");
  expect((await review(campaignId)).submissions).toEqual([]);
});

test("a second writer cannot save over the first", async () => {
  const campaignId = await newCampaign();
  await services.updateNarrative(mia, { campaignId, version: 0, narrative: { purpose: "First" } });
  const second = services.updateNarrative(eve, { campaignId, version: 0, narrative: { purpose: "Second" } });
  await expect(second).rejects.toMatchObject({ code: "conflict" });
  expect(await services.getNarrative(eve, { campaignId })).toMatchObject({ narrative: { purpose: "First" } });
});

test("a submission is taken back or returned once, and only the one in review can be approved", async () => {
  const campaignId = await readyCampaign();
  const first = await submit(campaignId);
  await expect(submit(campaignId)).rejects.toThrow("in review already");
  await services.withdrawSubmission(eve, first);

  const second = await submit(campaignId);
  await expect(approve(first)).rejects.toThrow("Submission 1 has been taken back");
  await expect(approve({ ...second, campaignId: await newCampaign() })).rejects.toMatchObject({ code: "not-found" });
  await services.commentOnReport(cem, { campaignId, text: "Which firmware?" });
  await write(campaignId, {});
  expect((await services.listCampaigns(cem, {})).find(({ id }) => id === campaignId)!.report.state).toBe("in-review");

  await services.returnReport(cem, { ...second, reason: "Name the firmware" });
  await expect(approve(second)).rejects.toThrow("Submission 2 has been returned");
  expect(await lastOf(campaignId)).toMatchObject({ state: "returned", decidedBy: "Cem", reason: "Name the firmware" });
  expect((await history(campaignId)).map(({ action }) => action)).toEqual(
    expect.arrayContaining(["submit-report", "withdraw-submission", "comment-on-report", "return-report"]),
  );

  await submit(campaignId);
  expect((await services.getReport(cem, { campaignId })).comparisons).toEqual([
    { since: "submission 2 was returned", changed: [] },
  ]);
});

test("every kind of change voids a submission, and the reviewer's copy never shows it", async () => {
  const campaignId = await readyCampaign();
  const changes: [string, () => Promise<unknown>][] = [
    ["the narrative", () => write(campaignId, { purpose: "Slipped in" })],
    ["was edited", () => write(campaignId, { crew: "For a moment" }).then(() => write(campaignId, { crew: "" }))],
    ["the lab's details", () => nameLab("Renamed Lab")],
    ["the justifications", () => justify(campaignId, "crew-too-small", "On second thoughts")],
    ["the test's records", () => services.addDeviceUnit(eve, { campaignId, unit: { serial: "SN1" } })],
    ["the imports", () => importFile(campaignId, scoreFile("A,B,2,1,20"), "more.csv")],
    ["the software's version", async () => (platform().softwareVersion += "-next")],
    [
      "the results",
      async () => {
        const evaluation = await freshEvaluation(campaignId);
        const other = { ...evaluation, far: { ...evaluation.far, errors: 0 } };
        await platform()
          .db.update(evaluations)
          .set({ evaluation: other })
          .where(eq(evaluations.campaignId, campaignId));
      },
    ],
  ];
  for (const [part, change] of changes) {
    await justifyDeviations(campaignId);
    const submitted = await submit(campaignId);
    await change();
    if (part === "the narrative") {
      expect(await textOf(services.exportDraft(cem, submitted))).not.toContain("Slipped in");
      expect((await review(campaignId)).report!.narrative.purpose).toBe("Slipped in");
    } else await expect(approve(submitted), part).rejects.toThrow(part);
    expect(await lastOf(campaignId), part).toMatchObject({ state: "voided", reason: expect.stringContaining(part) });
    await expect(approve(submitted), part).rejects.toThrow("is void");
  }
  expect((await history(campaignId)).filter(({ action }) => action === "void-submission")).toHaveLength(changes.length);
});

test("another build's results block submission and approval until they come out the same again", async () => {
  const campaignId = await readyCampaign();
  platform().build += "-a";
  await expect(submit(campaignId)).rejects.toThrow("out of date");
  await freshEvaluation(campaignId);
  const submitted = await submit(campaignId);
  platform().build += "-b";
  await expect(approve(submitted)).rejects.toThrow("out of date");
  await freshEvaluation(campaignId);
  expect(await issue(submitted)).toMatchObject({ revision: 1 });
});

test.each<[string, (campaignId: string) => Promise<unknown>]>([
  ["wrote text that is gone again", (id) => write(id, { crew: "Mine" }, ada).then(() => write(id, { crew: "" }))],
  ["justified a finding", (id) => justify(id, "crew-too-small", "Mine", ada)],
  ["made an earlier submission", async (id) => services.withdrawSubmission(mia, await submit(id, "", ada))],
])("an administrator who %s cannot approve", async (_, contribute) => {
  const campaignId = await readyCampaign();
  await contribute(campaignId);
  await expect(approve(await submit(campaignId), ada)).rejects.toThrow("You are an author");
});

test("a one-person lab's author can approve, which the issue records only where it happened", async () => {
  const campaignId = await readyCampaign();
  const submitted = await submit(campaignId, "", ada);
  await expect(approve(submitted, ada)).rejects.toMatchObject({ code: "forbidden" });
  await services.setSelfApproval(ada, { allowSelfApproval: true, reason: "One person" });
  await issue(submitted, ada);
  await issue(await submit(campaignId, "A second reader"), cem);
  await services.setSelfApproval(ada, { allowSelfApproval: false, reason: "Two people" });
  expect((await review(campaignId)).issued.map(({ issue }) => issue)).toMatchObject([
    { approver: "Cem", selfApproved: false },
    { approver: "Ada", selfApproved: true, authors: ["Mia", "Eve", "Ada"] },
  ]);
});

test("whoever makes a link to an account cannot approve with it, until a third person says who holds it", async () => {
  const campaignId = await readyCampaign();
  const joined = async ({ user }) => services.addMember(mia, { campaignId, userId: user.id }).then(() => user);
  const takeOver = async ({ id: userId }) =>
    services.choosePassword(null, {
      token: tokenOf(await services.resetPassword(ada, { userId })),
      password: PASSWORD,
    });
  const [cato, elsa] = [await joined(await newUser("cato", "certifier")), await joined(await newUser("elsa"))];
  const confirm = (actor, version = 1) => services.confirmHandover(actor, { campaignId, userId: cato.id, version });
  const submitted = await submit(campaignId, "", elsa);

  await services.resetPassword(ada, { userId: cato.id });
  await expect(confirm(mia)).rejects.toThrow("yet to choose a password");
  for (const user of [cato, elsa]) await takeOver(user);
  await expect(approve(submitted, cato)).rejects.toThrow("Ada made the link to cato's account");
  await expect(approve(submitted, ada)).rejects.toThrow("Ada made the link to elsa's account");
  const namesake = await joined(await newUser("C.E.M", "certifier"));
  await expect(approve(submitted, namesake)).rejects.toThrow("Ada made the link");
  for (const hers of [ada, cato, elsa, await joined(await newUser("puppet"))])
    await expect(confirm(hers, 2), hers.name).rejects.toThrow(/must/);
  await expect(confirm(mia, 1)).rejects.toThrow("Someone else changed this");

  await confirm(mia, 2);
  expect((await services.listHandovers(mia, { campaignId })).map(({ name }) => name).sort()).toEqual(["C.E.M", "elsa"]);
  await issue(submitted, cato);
  expect(await textOf(services.downloadIssued(cem, { campaignId, revision: 1, file: "pdf" }))).toMatch(
    /Ada made a link that gave access to cato.s account. Mia has confirmed/,
  );
  await takeOver(cato);
  await expect(approve(await submit(campaignId, "Again"), cato)).rejects.toThrow("Ada made the link");
});

test("approval needs the password, limits wrong ones, and keeps no trace of it", async () => {
  const submitted = await submit(await readyCampaign());
  const { user: cleo } = await newUser("cleo", "certifier");
  await services.addMember(mia, { ...submitted, userId: cleo.id });
  for (let attempt = 0; attempt < 5; attempt++)
    await expect(approve(submitted, cleo, "a guess")).rejects.toMatchObject({
      fields: { password: expect.any(String) },
    });
  await expect(approve(submitted, cleo)).rejects.toMatchObject({ code: "too-many-attempts" });

  const send = (password: string) => services.approveReport(cem, { ...submitted, password }, { idempotencyKey: "k" });
  const approved = await send(PASSWORD);
  // The stored hash of the request would tell two passwords apart if it covered them.
  expect(await send("another")).toEqual(approved);
  await ended(submitted.campaignId, approved);
  for (const table of ["audit_entries", "idempotency_keys", "jobs", "submissions", "issued_reports"]) {
    const rows = await platform()
      .db.select({ row: sql<string>`t::text` })
      .from(sql.raw(`${table} t`));
    expect(rows.length, table).toBeGreaterThan(0);
    expect(JSON.stringify(rows), table).not.toContain(PASSWORD);
  }
});

test("a name that was imported before it was known reaches no bundle or folder", async () => {
  const campaignId = await readyCampaign();
  await justify(campaignId, "crew-too-small", "Ana Ruiz stayed away");
  const { importId } = (
    await importFile(campaignId, scoreFile("A,B,ana_ruiz,1,20", "B,B,ana_ruiz,1,90", "C,B,ana_ruiz,1,9"))
  ).result;
  await importCrew(campaignId, "subject,name,age,gender", "A,,30,f", "B,Ana Ruiz,40,f", "C,,50,m");
  const cause = "scores.csv has a crew member's name or contact in a row's transaction";
  await expect(services.exportFolder(cem, { campaignId })).rejects.toThrow(cause);
  await justify(campaignId, "crew-too-small", "Some stayed away");
  await justifyDeviations(campaignId);
  await expect(submit(campaignId)).rejects.toThrow(cause);

  await services.withdrawImport(eve, { campaignId, importId, version: 1, reason: "Badly labelled" });
  await services.recordObservation(eve, {
    campaignId,
    subject: "A",
    at: "2027-03-01 09:00",
    kind: "incident",
    note: "Came with Ivo Novak",
  });
  await importCrew(campaignId, "subject,name,age,gender", "C,Ivo Novak,50,m");
  const folder = await unzipped(await bytesOf(services.exportFolder(cem, { campaignId })));
  expect(String(folder["campaign.json"])).toContain("Came with [name removed]");
  expect(Object.values(folder).join()).not.toMatch(/ruiz|novak/i);
});

test("whoever withdrew evidence is an author", async () => {
  const campaignId = await readyCampaign();
  const { importId } = (await importFile(campaignId, scoreFile("A,B,2,1,99"))).result;
  await services.withdrawImport(ada, { campaignId, importId, version: 1, reason: "Wrong build" });
  await justifyDeviations(campaignId);
  await expect(approve(await submit(campaignId), ada)).rejects.toThrow("You are an author");
});

test("no subject's name reaches a report", async () => {
  const campaignId = await readyCampaign();
  // Written before anybody knows that she is in the crew.
  await justify(campaignId, "crew-too-small", "Zoë Okafor's friends stayed away");
  const crew = ["A,Zoë May Okafor,30,f", "B,田中 太郎,40,m", "C,Bo Li,50,m", "D,Berlin,60,f"];
  expect(await importCrew(campaignId, "subject,name,age,gender", ...crew)).toMatchObject({ state: "done" });
  await justifyDeviations(campaignId);

  const sections = [{ title: "Notes", text: "被験者の田中太郎は" }];
  const refusal = await write(campaignId, { crew: "See okafor, zoe.", sections }).catch((error) => error);
  expect(Object.keys(refusal.fields)).toEqual(["narrative.crew", "narrative.sections.0.text"]);
  await expect(write(campaignId, { method: "Tested in May" })).rejects.toMatchObject({
    fields: { notAName: expect.stringContaining("May") },
  });
  await write(campaignId, { method: "Tested in May" }, mia, true);
  await write(campaignId, { method: "Tested in May and June" });
  await expect(services.commentOnReport(eve, { campaignId, text: "Ask Bo Li" })).rejects.toThrow("name");
  await services.commentOnReport(cem, { campaignId, text: "Is Bo Li in the crew?" });

  await expect(submit(campaignId)).rejects.toThrow("name or contact out of a justification");
  const draft = await textOf(services.exportDraft(cem, { campaignId }));
  expect(draft).toContain("[name removed]'s friends");
  expect(draft).not.toContain("Okafor");

  await justify(campaignId, "crew-too-small", "Some stayed away");
  await expect(importFile(campaignId, scoreFile("A,B,2,1,20"), "zoe_okafor.csv")).rejects.toThrow("Rename it");
  // These two are imported before the crew's names are known.
  await importFile(campaignId, scoreFile("A,B,2,1,20"), "ana_ruiz.csv");
  const log = "time,subject,kind,outcome\n2027-01-01T09:00:00Z,A,enrol,accept";
  expect(await importFile(campaignId, log, "ivo-novak.csv", "log")).toMatchObject({ state: "done" });
  await importCrew(campaignId, "subject,name,age,gender", "E,Ana Ruiz,30,f", "F,Ivo Novak,30,m");
  await justifyDeviations(campaignId);
  await expect(submit(campaignId)).rejects.toThrow("the name of an imported log");
  const { id, version } = (await services.listImports(eve, { campaignId })).imports.find(({ kind }) => kind === "log")!;
  await services.withdrawImport(eve, { campaignId, importId: id, version, reason: "Badly named" });
  await justifyDeviations(campaignId);
  await submit(campaignId);
  const { report } = await review(campaignId);
  expect(report!.inputs.slice(-3, -1).map(({ name }) => name)).toEqual(["[name removed].csv", "[name removed].csv"]);
  expect(JSON.stringify(report)).not.toMatch(/okafor|ruiz|novak/i);
});

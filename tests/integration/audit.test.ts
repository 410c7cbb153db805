import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { z } from "zod";
import { members } from "@/db/schema/campaigns";
import { appendAudit } from "@/lib/platform/audit";
import { platform } from "@/lib/platform/platform";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import * as services from "@/lib/services/registry";
import { freshEvaluation, history, newCampaign, sha256, useLab } from "./support/lab";
import { ada, mia, rita } from "./support/users";

useLab();

const check = (campaignId: string, head?) => services.checkHistory(mia, { campaignId, head });

/** As the database's owner could. Each statement is completed with the chain's name. */
function tamper(campaignId: string, ...statements: string[]) {
  return platform().db.transaction(async (tx) => {
    await tx.execute("alter table audit_entries disable trigger append_only");
    for (const statement of statements) await tx.execute(sql`${sql.raw(statement)} chain = ${campaignId}`);
    await tx.execute("alter table audit_entries enable trigger append_only");
  });
}

test.each(["update audit_entries set entry = '{}'", "delete from audit_entries", "truncate audit_entries"])(
  "the database refuses to %s",
  async (statement) => {
    await expect(platform().db.execute(statement)).rejects.toMatchObject({
      cause: { message: "audit_entries is append-only" },
    });
  },
);

test("even without the trigger, a filter's column cannot be made to differ from the hashed text", async () => {
  await expect(tamper(await newCampaign(), "update audit_entries set action = 'other' where")).rejects.toMatchObject({
    cause: { message: expect.stringContaining("can only be updated to DEFAULT") },
  });
});

test("simultaneous writes leave one unbroken chain", async () => {
  const campaignId = await newCampaign();
  await Promise.all([ada, rita].map(({ id }) => services.addMember(mia, { campaignId, userId: id })));
  const head = (await history(campaignId))[0]!.hash;
  expect(await check(campaignId)).toEqual({ length: 5, head, broken: null, sought: null });
});

test.each([
  ["an altered entry", "update audit_entries set entry = replace(entry, 'Eve', 'Eva') where", 2, "altered"],
  ["an emptied entry", "update audit_entries set entry = '{}' where position = 2 and", 2, "altered"],
  ["a missing entry", "delete from audit_entries where position = 2 and", 2, "missing"],
  ["a missing last entry", "delete from audit_entries where position = 3 and", 3, "missing"],
  ["a missing history", "delete from audit_entries where", 1, "missing"],
  ["a shortened length", "update audit_chains set length = 2 where", 3, "uncounted"],
  ["another head", "update audit_chains set head = 'x' where", 3, "rewritten"],
])("the check finds %s, and the page still opens", async (_name, damage, at, fault) => {
  const campaignId = await newCampaign();
  await tamper(campaignId, damage);
  expect((await check(campaignId)).broken).toEqual({ at, fault });
  const { entries } = await services.listAuditEntries(mia, { campaignId });
  expect(entries).toHaveLength((await history(campaignId)).length);
});

test("a chain of several batches is checked and exported to its end", async () => {
  const campaignId = await newCampaign();
  await platform().db.transaction(async (tx) => {
    for (let rows = 0; rows < 510; rows++)
      await appendAudit(tx, campaignId, mia, "import-file", { record: { type: "import", id: "1" }, after: { rows } });
  });
  expect(await check(campaignId)).toMatchObject({ length: 513, broken: null });
  expect((await (await services.exportHistory(mia, { campaignId })).text()).match(/Imported a file/g)).toHaveLength(
    510,
  );
  await tamper(campaignId, "update audit_entries set entry = replace(entry, 'Mia', 'Eve') where position = 501 and");
  expect((await check(campaignId)).broken).toEqual({ at: 501, fault: "altered" });
});

test("a noted head shows a history that was rewritten or cut short with all its hashes", async () => {
  const campaignId = await newCampaign();
  const [third, second] = await history(campaignId);
  const noted = { length: 3, hash: third!.hash };
  const copied = { length: " 2", hash: second!.hash.toUpperCase().replace(/.{32}/, "$&\n") };
  expect((await check(campaignId, copied)).sought).toBe("contained");
  await expect(check(campaignId, { length: 2, hash: "9f2c" })).rejects.toThrow("all 64 characters");

  const { position, hash: _, ...entry } = third!;
  const forged = JSON.stringify({ ...entry, after: { name: "Nobody" } });
  const hash = sha256(`${second!.hash}\n${campaignId}\n${position}\n${forged}`);
  await tamper(
    campaignId,
    `update audit_entries set entry = '${forged}', hash = '${hash}' where position = 3 and`,
    `update audit_chains set head = '${hash}' where`,
  );
  expect(await check(campaignId, noted)).toMatchObject({ broken: null, sought: "different" });

  await tamper(campaignId, "delete from audit_entries where position = 3 and");
  expect((await check(campaignId, noted)).sought).toBe("beyond-break");
  await tamper(campaignId, `update audit_chains set length = 2, head = '${second!.hash}' where`);
  expect(await check(campaignId, noted)).toMatchObject({ broken: null, sought: "beyond-end" });
});

test("a write that fails leaves no record, no job and no entry", async () => {
  const campaignId = await newCampaign();
  await freshEvaluation(campaignId);
  const failing = defineWrite({
    name: "failing",
    input: z.object({ campaignId: z.uuid() }),
    permission: "campaign.read",
    async run({ tx, actor }) {
      await tx.insert(members).values({ campaignId, userId: rita.id });
      await inputsChanged(tx, campaignId, actor);
      throw new Error("Half-way");
    },
  });

  await expect(failing(mia, { campaignId })).rejects.toThrow("Half-way");
  expect(await services.listMembers(mia, { campaignId })).toHaveLength(3);
  expect(await services.getEvaluation(mia, { campaignId })).toMatchObject({ stale: false });
  expect(await history(campaignId)).toHaveLength(3);
});

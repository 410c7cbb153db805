import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { z } from "zod";
import { members } from "@/db/schema/campaigns";
import { platform } from "@/lib/platform/platform";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import * as services from "@/lib/services/registry";
import { freshEvaluation, history, newCampaign, useLab } from "./support/lab";
import { ada, mia, rita } from "./support/users";

useLab();

const check = async (campaignId: string) => (await services.listAuditEntries(mia, { campaignId })).chain;

test.each(["update audit_entries set entry = '{}'", "delete from audit_entries", "truncate audit_entries"])(
  "the database refuses to %s",
  async (statement) => {
    await expect(platform().db.execute(statement)).rejects.toMatchObject({
      cause: { message: "audit_entries is append-only" },
    });
  },
);

test("simultaneous writes leave one unbroken chain, which is listed page by page", async () => {
  const campaignId = await newCampaign();
  await Promise.all([ada, rita].map(({ id }) => services.addMember(mia, { campaignId, userId: id })));

  const { entries, chain } = await services.listAuditEntries(mia, { campaignId, before: 5, limit: 2 });
  expect(entries.map(({ position }) => position)).toEqual([4, 3]);
  expect(chain).toEqual({ intact: true, length: 5, brokenAt: null, head: (await history(campaignId))[0]!.hash });
});

test.each([
  ["an altered entry", "update audit_entries set entry = replace(entry, 'Eve', 'Eva')", 2],
  ["a missing entry", "delete from audit_entries", 2],
  ["a missing last entry", "delete from audit_entries", 3],
])("the check finds %s", async (_name, damage, position) => {
  const campaignId = await newCampaign();
  expect(await check(campaignId)).toMatchObject({ intact: true, length: 3 });
  await platform().db.transaction(async (tx) => {
    await tx.execute("alter table audit_entries disable trigger append_only");
    await tx.execute(sql`${sql.raw(damage)} where chain = ${campaignId} and position = ${position}`);
    await tx.execute("alter table audit_entries enable trigger append_only");
  });
  expect(await check(campaignId)).toMatchObject({ intact: false, brokenAt: position });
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

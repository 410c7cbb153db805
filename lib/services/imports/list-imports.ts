import { desc, eq, getTableColumns } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { users } from "@/db/schema/users";
import { can } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadOpenImports, type OpenImport } from "./open-imports";

export type ImportView = typeof imports.$inferSelect & { importedBy: string };

/** Imports, withdrawn ones too, newest first. `jobs` lets a reloaded page find the files that are not in yet. */
export const listImports = defineRead({
  name: "list-imports",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, actor, input: { campaignId } }): Promise<{ imports: ImportView[]; jobs: OpenImport[] }> {
    // Jobs first: one that ends between the two queries then shows twice, and not never.
    const jobs = can(actor, "campaign.import") ? await loadOpenImports(db, campaignId, actor) : [];
    const rows = await db
      .select({ ...getTableColumns(imports), importedBy: users.name })
      .from(imports)
      .innerJoin(users, eq(users.id, imports.createdBy))
      .where(eq(imports.campaignId, campaignId))
      .orderBy(desc(imports.createdAt));
    return { imports: rows, jobs };
  },
});

import { eq } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { loadImport } from "./records";
import { withdrawImportSchema } from "./schemas";

/** Its rows stop counting. The record and the file stay, as evidence. */
export const withdrawImport = defineWrite({
  name: "withdraw-import",
  input: withdrawImportSchema,
  permission: "campaign.import",
  current: ({ tx, input }) => loadImport(tx, input),
  async run({ tx, actor, input: { campaignId, reason } }, { id, kind, name, sha256, withdrawnAt }) {
    if (kind === "crew") throw new ServiceError("invalid", "A crew file cannot be withdrawn. Edit its people instead.");
    if (kind === "folder")
      throw new ServiceError("invalid", "A folder cannot be withdrawn. Withdraw its log or score files.");
    if (withdrawnAt) throw new ServiceError("conflict", `${name} has already been withdrawn.`);
    await refuseAnyName(tx, campaignId, reason);
    await tx.update(imports).set({ withdrawnAt: new Date(), withdrawalReason: reason }).where(eq(imports.id, id));
    await inputsChanged(tx, campaignId, actor);
    const before = { name, sha256, withdrawn: false };
    return {
      result: null,
      audit: { record: { type: "import", id }, before, after: { ...before, withdrawn: true }, reason },
    };
  },
});

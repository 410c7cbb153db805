import { eq } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { defineWrite } from "@/lib/platform/service";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { loadImport } from "./records";
import { setImportSourceSchema } from "./schemas";

/** Says who supplied a file and which SDK made it, where the import left that out or had it wrong. */
export const setImportSource = defineWrite({
  name: "set-import-source",
  input: setImportSourceSchema,
  permission: "campaign.import",
  current: ({ tx, input }) => loadImport(tx, input),
  async run({ tx, input: { campaignId, supplier, sdkVersion } }, file) {
    await refuseAnyName(tx, campaignId, `${supplier}\n${sdkVersion}`);
    await tx.update(imports).set({ supplier, sdkVersion }).where(eq(imports.id, file.id));
    const before = { name: file.name, supplier: file.supplier, sdkVersion: file.sdkVersion };
    const after = { ...before, supplier, sdkVersion };
    return { result: null, audit: { record: { type: "import", id: file.id }, before, after } };
  },
});

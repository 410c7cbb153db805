import { defineRead } from "@/lib/platform/service";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";
import { logFilterSchema } from "./schemas";

/** Every page of what `listTransactions` gives for the same filter. */
export const exportTransactions = defineRead({
  name: "export-transactions",
  input: inCampaignSchema.extend(logFilterSchema.shape),
  permission: "campaign.read",
  async run({ db, input: { campaignId, ...filter } }): Promise<File> {
    const inputs = await loadInputs(db, campaignId);
    const csv = await runTask("writeTransactions", { inputs, filter });
    // Excel needs the byte-order mark to read UTF-8.
    return new File(["\ufeff", csv], downloadName(inputs.records.plan.name, "transactions.csv"), { type: "text/csv" });
  },
});

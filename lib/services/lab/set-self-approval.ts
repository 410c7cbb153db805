import { defineWrite } from "@/lib/platform/service";
import { LAB_RECORD, loadLabSettings, saveLabSettings } from "./records";
import { setSelfApprovalSchema } from "./schemas";

/** The version stays, since it guards what `updateLab` edits, and that leaves the switch alone. */
export const setSelfApproval = defineWrite({
  name: "set-self-approval",
  input: setSelfApprovalSchema,
  permission: "lab.set-self-approval",
  async run({ tx, input: { allowSelfApproval, reason } }) {
    const settings = await loadLabSettings(tx);
    if (settings.allowSelfApproval === allowSelfApproval) return { result: null, audit: null };
    await saveLabSettings(tx, { ...settings, allowSelfApproval });
    const before = { allowSelfApproval: settings.allowSelfApproval };
    return { result: null, audit: { record: LAB_RECORD, before, after: { allowSelfApproval }, reason } };
  },
});

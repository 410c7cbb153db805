import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { defineWrite } from "@/lib/platform/service";
import { plainLogo } from "./plain-logo";
import { LAB_RECORD, loadLabSettings, saveLabSettings, type LabSettings } from "./records";
import { updateLabSchema } from "./schemas";

function audited({ lab: { logo, ...identity }, reportPrefix }: LabSettings): object {
  const logoSha256 = logo && hash("sha256", Buffer.from(logo.png, "base64"));
  return { ...identity, logoSha256, reportPrefix };
}

export const updateLab = defineWrite({
  name: "update-lab",
  input: updateLabSchema,
  permission: "lab.edit-settings",
  current: ({ tx }) => loadLabSettings(tx),
  async run({ tx, input: { lab, reportPrefix } }, before) {
    const logo = lab.logo && { png: plainLogo(lab.logo.png) };
    const after = { ...before, lab: { ...lab, logo }, reportPrefix };
    if (isDeepStrictEqual(after, before)) return { result: { version: before.version }, audit: null };
    const version = before.version + 1;
    await saveLabSettings(tx, { ...after, version });
    return { result: { version }, audit: { record: LAB_RECORD, before: audited(before), after: audited(after) } };
  },
});

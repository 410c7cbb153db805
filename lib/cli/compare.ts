import { compareCampaigns, type Evaluated } from "@/lib/protocol/compare";
import { evaluateFolder } from "@/lib/protocol/folder/evaluate-folder";
import { CLEAR_DIFFERENCE, conclusions, figureRows, LETTERS, planRows } from "@/lib/report/side-by-side";
import type { FileFlags } from "./file-flags";
import { withFolder } from "./folder-or-zip";
import { columns, print, withProgress } from "./output";

export async function compareCommand(
  first: string,
  second: string,
  { json, ...options }: FileFlags & { json?: boolean },
): Promise<void> {
  const evaluateAt = (path: string): Promise<Evaluated> =>
    withFolder(path, options, async (folder) => ({
      plan: folder.campaign.plan,
      evaluation: (await evaluateFolder(folder, withProgress)).evaluation,
    }));
  print(compareCampaigns(await evaluateAt(first), await evaluateAt(second)), json, (comparison) => [
    ...comparison.campaigns.map(({ name }, at) => `${LETTERS[at]}: ${name}`),
    "",
    ...conclusions(comparison),
    "",
    ...columns([["", ...LETTERS], ...figureRows(comparison)]),
    "",
    comparison.planDifferences.length > 0 ? "The plans differ in:" : "The plans are the same.",
    ...planRows(comparison).map(([field, from, to]) => `  ${field}: ${from} → ${to}`),
    "",
    CLEAR_DIFFERENCE,
  ]);
}

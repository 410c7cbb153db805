import { formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import type { RowAccount } from "@/lib/protocol/counting/reasons";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { evaluateFolder } from "@/lib/protocol/folder/evaluate-folder";
import type { Folder } from "@/lib/protocol/folder/read-folder";
import type { FileFlags } from "./file-flags";
import { withFolder } from "./folder-or-zip";
import { groupsText } from "./groups-text";
import { columns, print, withProgress } from "./output";
import { curveCells, findingsText, judgedRateText, methodText, rateCells } from "./results-text";
import { failsStrictly } from "./strict";
import { thirdPartyText } from "./third-party-text";

interface EvaluateOptions extends FileFlags {
  report?: string;
  charts?: string;
  strict?: boolean;
  json?: boolean;
}

export function evaluateCommand(
  path: string,
  { report, charts, strict, json, ...options }: EvaluateOptions,
): Promise<void> {
  return withFolder(path, options, (folder) => evaluateAndPrint(folder, { report, charts, strict, json }));
}

async function evaluateAndPrint(folder: Folder, { report, charts, strict, json }: EvaluateOptions): Promise<void> {
  const { campaign } = folder;
  const writeReport = report === undefined ? null : await (await import("./report-file")).prepareReport(report, folder);
  const writeCharts = charts ? await (await import("./chart-files")).prepareCharts(charts) : null;
  const { evaluation, scoreRows } = await evaluateFolder(folder, withProgress);
  await writeReport?.(evaluation, scoreRows);
  await writeCharts?.(evaluation, campaign.plan);
  print(evaluation, json, (results) => [
    `${campaign.plan.name}${results.synthetic ? " (synthetic data)" : ""}`,
    "",
    ...asText(results),
  ]);
  if (strict && failsStrictly(evaluation, campaign.plan.claims)) process.exitCode = 1;
}

function accountText(what: string, { read, used, leftOut }: RowAccount): string[] {
  if (read === 0) return [];
  return [
    `${what}: ${plural(read, "row")} read, ${formatCount(used)} used`,
    ...columns(leftOut.map(({ label, rows }) => [label, formatCount(rows)])),
  ];
}

function asText(evaluation: Evaluation): string[] {
  const { far, frr, crew, rows, withExcluded, farOnDevice } = evaluation;
  return [
    ...judgedRateText("FAR", far),
    ...judgedRateText("FRR", frr),
    ...thirdPartyText(evaluation),
    `Crew${crew.tested ? "" : ", as recruited"}: ${plural(crew.people, "person", "people")} (${crew.female} female, ${crew.male} male), ${plural(crew.instances, "instance")}`,
    ...columns([
      ...(["fter", "ftar", "fmr", "fnmr"] as const).map((name) => rateCells(name.toUpperCase(), evaluation[name])),
      ...(farOnDevice ? [rateCells("FAR on the device", farOnDevice)] : []),
      ...(withExcluded
        ? [
            rateCells("FAR, exclusions put back", withExcluded.far),
            rateCells("FRR, exclusions put back", withExcluded.frr),
          ]
        : []),
      ["GFRR", formatPercent(evaluation.gfrr), "FTER + (1 − FTER)·FRR"],
      ["GFAR", formatPercent(evaluation.gfar), "FAR·(1 − FTER)²"],
      ...curveCells(evaluation),
    ]),
    "",
    ...groupsText(evaluation.breakdowns),
    ...findingsText(evaluation.findings),
    ...accountText("Device log", rows.log),
    ...accountText("Scores", rows.scores),
    methodText(evaluation.method),
  ];
}

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { FileOptions } from "@/lib/formats/file-options";
import { InputError } from "@/lib/formats/input-error";
import { formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import { evaluate } from "@/lib/protocol/evaluate";
import type { Evaluation, RowAccount } from "@/lib/protocol/evaluation";
import { type Folder, readFolder } from "@/lib/protocol/folder/read-folder";
import { localTime } from "@/lib/protocol/local-date";
import { withConflictLines } from "@/lib/scores/locate-conflicts";
import { readScores } from "@/lib/scores/read-scores";
import type { ScoreTable } from "@/lib/scores/table";
import manifest from "@/package.json" with { type: "json" };
import { columns, print, withProgress } from "./output";
import { curveCells, findingsText, judgedRateText, methodText, rateCells } from "./results-text";
import { failsStrictly } from "./strict";

interface EvaluateOptions extends FileOptions {
  report?: string;
  strict?: boolean;
  json?: boolean;
}

export async function evaluateCommand(
  path: string,
  { report, strict, json, ...options }: EvaluateOptions,
): Promise<void> {
  const folder = await readFolder(path, options);
  const { campaign, scoreFiles } = folder;
  const tables: ScoreTable[] = [];
  for (const file of scoreFiles) {
    tables.push(
      await withProgress(`Reading ${file.name}`, (onProgress) =>
        readScores(file, folder.scoreOptions(file), { onProgress }),
      ),
    );
  }
  const evaluation = await withProgress("Evaluating", (onProgress) =>
    withConflictLines(scoreFiles, options, () => evaluate(campaign, tables, onProgress)),
  );
  if (report) await writeReport(report, folder, tables, evaluation);
  print(evaluation, json, (results) => [
    `${campaign.plan.name}${results.synthetic ? " (synthetic data)" : ""}`,
    "",
    ...asText(results),
  ]);
  if (strict && failsStrictly(evaluation, campaign.plan.claims)) process.exitCode = 1;
}

async function writeReport(
  path: string,
  { campaign, logFiles, scoreFiles }: Folder,
  tables: ScoreTable[],
  evaluation: Evaluation,
): Promise<void> {
  const { renderPdf } = await import("@/lib/report/render-pdf");
  const inputs = await Promise.all(
    [
      ...logFiles.map((file) => ({ ...file, rows: file.rows.length })),
      ...scoreFiles.map((file, at) => ({ ...file, rows: tables[at]!.rows + tables[at]!.attackRows })),
    ].map(async ({ name, path, rows }) => {
      const hash = createHash("sha256");
      await pipeline(createReadStream(path), hash);
      return { name, sha256: hash.digest("hex"), rows };
    }),
  );
  const date = localTime(Date.now(), campaign.plan.timeZone).toPlainDate().toString();
  const pdf = renderPdf({ ...campaign, evaluation, inputs, softwareVersion: manifest.version, date });
  await writeFile(path, pdf).catch((error: Error) => {
    throw new InputError(`The report could not be written: ${error.message}`);
  });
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
    ...findingsText(evaluation.findings),
    ...accountText("Device log", rows.log),
    ...accountText("Scores", rows.scores),
    methodText(evaluation.method),
  ];
}

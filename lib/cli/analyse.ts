import { realpath } from "node:fs/promises";
import { InputError } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import { analyse, type Analysis } from "@/lib/protocol/analyse";
import { methodOf } from "@/lib/protocol/method-of";
import { DEFAULT_PROFILE, SHIPPED_PROFILES } from "@/lib/protocol/profiles";
import { withConflictLines } from "@/lib/scores/locate-conflicts";
import { readScores } from "@/lib/scores/read-scores";
import type { ReadOptions } from "@/lib/scores/score-file";
import type { ScoreTable } from "@/lib/scores/table";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import type { CountBy } from "@/lib/stats/types";
import { type FileFlags, fileOptionsOf } from "./file-flags";
import { columns, print, withProgress } from "./output";
import { curveCells, findingsText, judgedRateText, methodText, rateCells } from "./results-text";
import { failsStrictly } from "./strict";

interface AnalyseOptions extends FileFlags {
  threshold?: number;
  distance?: boolean;
  similarity?: boolean;
  claimFar?: number;
  claimFrr?: number;
  confidence?: number;
  replicates?: number;
  seed?: number;
  countBy?: CountBy;
  profile?: string;
  mated?: string;
  nonMated?: string;
  atFmr?: number[];
  charts?: string;
  strict?: boolean;
  json?: boolean;
}

const ON_TRUST = "The scores are taken on trust: no roster or device log shows that they are complete and real.";

export async function analyseCommand(paths: string[], options: AnalyseOptions): Promise<void> {
  const { encoding, decimal, codes, failureScore, sheet, mapping, subjects, namePattern, sameName } = options;
  const flags = { encoding, decimal, codes, failureScore, sheet, mapping, subjects, namePattern, sameName };
  const direction = options.distance ? "distance" : options.similarity ? "similarity" : undefined;
  const reading: ReadOptions = { ...(await fileOptionsOf(flags, "scores"))("scores"), direction };
  const files = [
    ...paths.map((path) => ({ path, listOf: undefined })),
    ...(options.mated ? [{ path: options.mated, listOf: "mated" as const }] : []),
    ...(options.nonMated ? [{ path: options.nonMated, listOf: "non-mated" as const }] : []),
  ].map((file) => ({ ...file, name: file.path }));
  if (files.length === 0) throw new InputError("Name a score file, or two lists with --mated and --non-mated.");

  const tables: ScoreTable[] = [];
  const seen = new Set<string>();
  for (const { listOf, ...source } of files) {
    tables.push(
      await withProgress(`Reading ${source.name}`, (onProgress) =>
        readScores(source, { ...reading, listOf }, { onProgress }),
      ),
    );
    // Rows without transaction ids would count twice.
    if (seen.add(await realpath(source.path)).size < tables.length)
      throw new InputError(`${source.name} is named twice.`);
  }

  const read = files.map(({ path }) => path);
  const writeCharts = options.charts ? await (await import("./chart-files")).prepareCharts(options.charts, read) : null;
  const profile = SHIPPED_PROFILES.find(({ id }) => id === options.profile) ?? DEFAULT_PROFILE;
  const { confidence = profile.confidence, replicates = profile.replicates } = options;
  const { countBy = profile.countBy, seed = DEFAULT_METHOD.seed, threshold = null } = options;
  const claims = { far: options.claimFar ?? profile.claims.far, frr: options.claimFrr ?? profile.claims.frr };
  const method = methodOf({ profile: { ...profile, confidence, replicates }, countBy, seed });
  const analysis = await withProgress("Analysing", (onProgress) =>
    withConflictLines(files, reading, () =>
      analyse(
        tables,
        { threshold, scoreDirection: direction, claims, method, profile, targets: options.atFmr },
        onProgress,
      ),
    ),
  );
  await writeCharts?.(analysis, analysis);
  print({ note: ON_TRUST, ...analysis }, options.json, asText);
  if (options.strict && failsStrictly(analysis, claims)) process.exitCode = 1;
}

function asText(analysis: Analysis): string[] {
  const { rows, far, frr, fmr, fnmr } = analysis;
  const parts = {
    used: rows.used,
    failed: rows.failed,
    "within one person": rows.samePerson,
    duplicate: rows.duplicate,
    "of attacks": rows.attack,
  };
  const account = Object.entries(parts).flatMap(([what, count]) => (count > 0 ? `${formatCount(count)} ${what}` : []));
  return [
    ...(far && frr
      ? [...judgedRateText("FAR", far), ...judgedRateText("FRR", frr)]
      : ["No --threshold was given, so there is no verdict.", ""]),
    `Comparisons: ${formatCount(analysis.mated)} mated, ${formatCount(analysis.nonMated)} non-mated`,
    ...columns([...(fmr && fnmr ? [rateCells("FMR", fmr), rateCells("FNMR", fnmr)] : []), ...curveCells(analysis)]),
    "",
    ...findingsText(analysis.findings),
    `Rows: ${formatCount(rows.read)} read; ${account.join(", ")}.`,
    ...(far ? [methodText(analysis.method)] : []),
    ON_TRUST,
  ];
}

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { campaignFolder } from "./campaign-folder";
import { BENCH_FOLDER, rowsOf, scoreFile, thresholdFor } from "./inputs";
import { printHeader, printRow, race } from "./timing";

export const BIN = join(import.meta.dirname, "../../dist/upperbound.js");

// What labs do today. It gives a DET curve, and no transactions, checks or bounds.
export const PANDAS = `
import sys, pandas
from sklearn.metrics import det_curve
rows = pandas.read_csv(sys.argv[1])
det_curve(rows.reference_subject == rows.probe_subject, rows.score)`;

// The practical limit: a scan that only counts. Its count also checks ours.
const POLARS = `
import sys, polars as pl
match = (pl.col("reference_subject") != pl.col("probe_subject")) & (pl.col("score") >= float(sys.argv[2]))
print(pl.scan_csv(sys.argv[1]).select(match.sum()).collect(engine="streaming").item())`;

export function python() {
  if (process.env.UPPERBOUND_BENCH_PYTHON) return process.env.UPPERBOUND_BENCH_PYTHON;
  const prefix = join(BENCH_FOLDER, "peers");
  const install = ["create", "-qy", "-p", prefix, "-c", "conda-forge", "pandas", "scikit-learn", "polars"];
  if (!existsSync(prefix) && spawnSync("micromamba", install, { stdio: "inherit" }).status !== 0) {
    throw new Error(
      "Install micromamba, or name a Python with pandas, scikit-learn and Polars in UPPERBOUND_BENCH_PYTHON.",
    );
  }
  return join(prefix, "bin/python");
}

const CASES = [
  { label: "245 people", people: 245 },
  { label: "776 people", people: 776 },
  { label: "776 people, shuffled", people: 776, shuffled: true },
  { label: "776 people, FMR 5 %", people: 776, fmr: 0.05 },
  {
    label: "112 people, 4 fingers, 3 attempts, FMR 5 %, shuffled",
    people: 112,
    fingers: 4,
    attempts: 3,
    fmr: 0.05,
    shuffled: true,
  },
  { label: "2,450 people", people: 2450 },
  { label: "2,450 people, FMR 5 %, shuffled", people: 2450, fmr: 0.05, shuffled: true },
];

export const analyse = (file: string, threshold: string, options: string[] = []) => [
  process.execPath,
  BIN,
  "analyse",
  ...options,
  file,
  "--threshold",
  threshold,
  "--json",
];
export const cell = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;

const roundsFor = (rows: number) => (rows > 1e7 ? 1 : rows > 1e6 ? 3 : 5);

export function benchAnalyse() {
  const peer = python();
  printHeader("Input", "Rows", "`upperbound analyse`", "pandas + scikit-learn", "Ratio (target 2)", "Polars count");
  for (const { label, fmr = 0.0001, ...design } of CASES) {
    const [file, threshold, rows] = [scoreFile(design), thresholdFor(fmr), rowsOf(design)];
    const commands = [analyse(file, threshold), [peer, "-c", PANDAS, file], [peer, "-c", POLARS, file, threshold]];
    const [ours, pandas, polars] = race(commands, roundsFor(rows));
    if (JSON.parse(ours.stdout).fmr.errors !== Number(polars.stdout))
      throw new Error(`${label}: the false matches differ`);
    printRow(
      label,
      `${(rows / 1e6).toFixed(1)} M`,
      cell(ours),
      cell(pandas),
      (pandas.seconds / ours.seconds).toFixed(1),
      cell(polars),
    );
  }
}

/** With the roster, the log and every rule. */
export function benchEvaluate() {
  const peer = python();
  printHeader("People", "Rows", "`upperbound evaluate`", "pandas + scikit-learn", "Ratio");
  for (const people of [25, 246, 776, 2450]) {
    const commands = [
      [process.execPath, BIN, "evaluate", campaignFolder(people), "--json"],
      [peer, "-c", PANDAS, scoreFile({ people })],
    ];
    const [ours, pandas] = race(commands, roundsFor(rowsOf({ people })));
    if (JSON.parse(ours.stdout).far.trials !== people * (people - 1) * 5) throw new Error("Not every score counted");
    printRow(
      people,
      `${(rowsOf({ people }) / 1e6).toFixed(1)} M`,
      cell(ours),
      cell(pandas),
      (pandas.seconds / ours.seconds).toFixed(1),
    );
  }
}

/** The last line of the standard's Table 1. The input takes 15 GB of disk. */
export function benchLargest() {
  const [ours] = race([analyse(scoreFile({ people: 7747 }), thresholdFor(0.000001))], 1);
  console.log(`7,747 people, ${JSON.parse(ours.stdout).rows.read} rows: ${cell(ours)}`);
}

import { copyFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import { uniq } from "es-toolkit";
import { InputError } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { loadMatchers, matcherWithId } from "@/lib/whitebox/matchers/load-matchers";
import { ownPrints, type OwnPrintsOptions } from "@/lib/whitebox/prints/own-prints";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { combine, type MatcherRun } from "@/lib/whitebox/study/combine";
import { fingersFor, fitDesign } from "@/lib/whitebox/study/fit-design";
import type { Study } from "@/lib/whitebox/study/study";
import type { TemplateFormat } from "@/lib/whitebox/template";
import type { VendorOptions } from "@/lib/whitebox/vendor/import-scores";
import { refuseIfUnwritable, refuseWriting } from "../out-files";
import { print, printNote, withProgress } from "../output";
import { withScratch } from "../scratch";
import { modelAt } from "./model-file";
import { runShards } from "./run-shards";
import { type DesignFlags, designOf, type Experiments } from "./study-design";
import { prepareStudyCharts, prepareStudyReport } from "./study-files";
import { studyText } from "./study-text";

interface StudyFlags extends DesignFlags, OwnPrintsOptions, VendorOptions {
  prints?: string;
  model?: string;
  matchers?: string;
  matcher?: string[];
  threads?: number;
  work?: string;
  json?: boolean;
  charts?: string;
  report?: string;
  export?: string;
  format: TemplateFormat;
  scores?: string[];
  scoresOnly?: boolean;
  distance?: boolean;
  similarity?: boolean;
}

async function studyOf(experiments: Experiments, flags: StudyFlags): Promise<Study> {
  const design = await designOf(experiments, flags);
  const own = flags.prints === undefined ? null : await ownPrints(flags.prints, flags);
  own?.notes.forEach(printNote);
  const prints = own ?? syntheticPrints(design.seed, fingersFor(design));
  return { design: fitDesign(design, prints), prints, model: await modelAt(flags.model) };
}

async function exportTo(path: string, study: Study, { format, json }: StudyFlags): Promise<void> {
  const { exportStudy } = await import("@/lib/whitebox/vendor/export-study");
  // Made elsewhere, so that an interruption leaves no half of a ZIP to be sent.
  const exported = await withScratch(async (scratch) => {
    const made = join(scratch, "export.zip");
    const counts = await withProgress("Exporting", (onProgress) => exportStudy(study, format, made, onProgress));
    await copyFile(made, path).catch(refuseWriting(path));
    return counts;
  });
  print(exported, json, ({ templates, pairs }) => [
    `${path} holds ${plural(templates, "template")} and ${plural(pairs, "pair")}.`,
    "When the scores are back, run this command with --scores FILE in place of --export.",
  ]);
}

/** Each matcher takes the name of its file. */
async function vendorRuns(study: Study, taken: string[], flags: StudyFlags): Promise<MatcherRun[]> {
  const scoreDirection = flags.distance ? "distance" : flags.similarity ? "similarity" : undefined;
  const runs: MatcherRun[] = [];
  for (const path of flags.scores ?? []) {
    const { importScores } = await import("@/lib/whitebox/vendor/import-scores");
    const { name } = parse(path.replace(/\.gz$/i, ""));
    if (taken.includes(name) || runs.some(({ matcher }) => matcher.id === name))
      throw new InputError(`Two matchers would be called ${name}. Rename ${path}.`);
    const run = await withProgress(`Reading ${path}`, (onProgress) =>
      importScores(study, { id: name, name }, { path, name: path }, { ...flags, scoreDirection }, onProgress),
    );
    runs.push(run);
  }
  return runs;
}

export async function studyCommand(experiments: Experiments, flags: StudyFlags): Promise<void> {
  const { design, prints, model, matchers, scores = [], threads = availableParallelism() } = flags;
  const inputs = [design, prints, model, matchers, ...scores].filter((path) => path !== undefined);
  const study = await studyOf(experiments, flags);
  if (flags.export !== undefined) {
    await refuseIfUnwritable(flags.export, inputs);
    return exportTo(flags.export, study, flags);
  }

  if (flags.scoresOnly && scores.length === 0) throw new InputError("--scores-only needs --scores FILE.");
  const known = flags.scoresOnly ? [] : await loadMatchers(matchers);
  const specs = flags.matcher ? uniq(flags.matcher).map((id) => matcherWithId(known, id)) : known;
  const writeCharts = flags.charts === undefined ? null : await prepareStudyCharts(flags.charts, inputs);
  const writeReport = flags.report === undefined ? null : await prepareStudyReport(flags.report, inputs, study.model);
  const ids = specs.map(({ label }) => label.id);
  const imported = await vendorRuns(study, ids, flags);
  const results = combine(study, [...(await runShards(study, specs, threads, flags.work)), ...imported]);
  // Printed first, so that a file which cannot be written does not lose a long run.
  print(results, flags.json, studyText);
  await writeCharts?.(results);
  await writeReport?.(results);
}

import { readFileSync } from "node:fs";
import { mean } from "es-toolkit";
import { formatCount } from "@/lib/formats/numbers";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { loadMatchers } from "@/lib/whitebox/matchers/load-matchers";
import type { Batch } from "@/lib/whitebox/matchers/matcher";
import type { MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import { openMatcher } from "@/lib/whitebox/matchers/open-matcher";
import { realisticPerturbation } from "@/lib/whitebox/perturb/amounts";
import { PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import { perturb } from "@/lib/whitebox/perturb/perturb";
import { streamOf } from "@/lib/whitebox/random";
import { PUBLIC_DATA } from "../support/answers";
import { eerOf, FVC_SETS, fvcSet } from "../support/fingerprint-sets";
import { median, printHeader, printRow } from "./timing";

/** Twice this is still one run of a command. */
const NON_MATED_PAIRS = 10_000;
const DRAWS = 10;

/** Of the children that have ended, which Linux counts in hundredths of a second. */
function childSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

/** Every matcher pays for parsing each template. None pays for our writing it. */
async function cpuSeconds(spec: MatcherSpec, batch: Batch) {
  if (spec.command) {
    const before = childSeconds();
    await openMatcher(spec).score(batch);
    return childSeconds() - before;
  }
  const files = batch.templates.map((template) => writeTemplate(template, "iso-2005"));
  const before = process.cpuUsage();
  await openMatcher(spec).score({ ...batch, templates: files.map((file) => readTemplate(file, "template")) });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The time of a batch done twice over, less that of doing it once, so that starting and warming up cost nothing. */
async function rateOf(spec: MatcherSpec, batch: Batch) {
  const once = await cpuSeconds(spec, batch);
  const twice = await cpuSeconds(spec, joined([batch, batch]));
  return Math.round(batch.pairs.length / (twice - once));
}

function joined(batches: Batch[]): Batch {
  const all: Batch = { templates: [], pairs: [] };
  for (const { templates, pairs } of batches) {
    const first = all.templates.length;
    for (const template of templates) all.templates.push(template);
    for (const [reference, probe] of pairs) all.pairs.push([first + reference, first + probe]);
  }
  return all;
}

/** As in the uncertainty experiment: each template against new copies of itself, with their minutiae moved. */
function movedCopies({ templates }: Batch): Batch {
  const moved = realisticPerturbation("position", PAPER_REALISTIC);
  const uniform = streamOf(1);
  return joined(
    templates.map((template) => {
      const copies = Array.from({ length: DRAWS }, () => perturb(template, moved, ourModel(), uniform));
      return { templates: [template, ...copies], pairs: copies.map((_, at) => [0, at + 1]) };
    }),
  );
}

/** EER and speed on FVC2002, for the built-in matcher and those of the file that UPPERBOUND_MATCHERS names. */
export async function benchMatcher() {
  if (!PUBLIC_DATA) throw new Error("Set UPPERBOUND_PUBLIC_DATA to a folder that holds fvc2002-iso2005");
  const sets = FVC_SETS.map(fvcSet);
  const nonMated = joined(
    sets.map(({ templates, pairs, mated }) => ({
      templates,
      pairs: pairs.filter((_, at) => !mated[at]).slice(0, NON_MATED_PAIRS / sets.length),
    })),
  );
  const mated = joined(sets.map(movedCopies));

  printHeader("Matcher", ...FVC_SETS, "Mean EER, %", "Non-mated a CPU second", "Mated a CPU second");
  for (const spec of await loadMatchers(process.env.UPPERBOUND_MATCHERS)) {
    const rates = [];
    for (const set of sets) rates.push(100 * eerOf(await openMatcher(spec).score(set), set.mated));
    // The built-in matcher stays warm between batches, so it must be warm before the first.
    if (!spec.command) await cpuSeconds(spec, mated);
    // Matchers are close on non-mated pairs, and a difference of two timings is noisy.
    const rounds = [await rateOf(spec, nonMated), await rateOf(spec, nonMated), await rateOf(spec, nonMated)];
    const speeds = [median(rounds), await rateOf(spec, mated)];
    printRow(spec.label.name, ...[...rates, mean(rates)].map((rate) => rate.toFixed(1)), ...speeds.map(formatCount));
  }
}

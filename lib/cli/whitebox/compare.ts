import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { columns, print, withProgress } from "@/lib/cli/output";
import { curveCells } from "@/lib/cli/results-text";
import { withScratch } from "@/lib/cli/scratch";
import { csvLine } from "@/lib/formats/csv-writer";
import { refuseFile } from "@/lib/formats/input-error";
import { LIMITS } from "@/lib/formats/limits";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { Progress } from "@/lib/formats/source";
import { analyse } from "@/lib/protocol/analyse";
import { readScores } from "@/lib/scores/read-scores";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { pairsAmong } from "@/lib/stats/pairs";
import { allPairs, type Tile } from "@/lib/whitebox/matchers/all-pairs";
import { loadMatchers, matcherWithId } from "@/lib/whitebox/matchers/load-matchers";
import type { Matcher } from "@/lib/whitebox/matchers/matcher";
import { openMatcher } from "@/lib/whitebox/matchers/open-matcher";
import { type Impression, ownPrints } from "@/lib/whitebox/prints/own-prints";
import { prepareOut } from "./compare-out";

interface CompareOptions {
  out: string;
  matcher: string;
  matchers?: string;
  namePattern?: string;
  dpi?: number;
  threads?: number;
  json?: boolean;
}

/** The score file, in an order that no number of threads changes. */
async function* scoreLines(
  impressions: Impression[],
  matcher: Matcher,
  threads: number,
  onProgress?: Progress,
): AsyncGenerator<string> {
  const fields = impressions.some(({ instance }) => instance)
    ? (["subject", "instance", "name"] as const)
    : (["subject", "name"] as const);
  const headings = (side: string): string[] => fields.map((field) => `${side}_${field === "name" ? "file" : field}`);
  yield `${csvLine([...headings("reference"), ...headings("probe"), "score"])}\n`;

  const cells = impressions.map((impression) => csvLine(fields.map((field) => impression[field])));
  const stop = new AbortController();
  let done = 0;
  async function linesOf({ members, pairs }: Tile): Promise<string> {
    const own = members.map((at) => impressions[at]!);
    const batch = { templates: own.map(({ template }) => template), names: own.map(({ name }) => name), pairs };
    const scores = await matcher.score(batch, stop.signal);
    onProgress?.((done += pairs.length) / pairsAmong(impressions.length));
    return pairs
      .map(([one, other], at) => `${cells[members[one]!]},${cells[members[other]!]},${scores[at]}\n`)
      .join("");
  }

  const underWay: Promise<string>[] = [];
  try {
    for (const tile of allPairs(impressions.length)) {
      const lines = linesOf(tile);
      // The first failure stops the others, which then fail with it.
      lines.catch((error) => stop.abort(error));
      if (underWay.push(lines) > threads) yield underWay.shift()!;
    }
    yield* underWay;
  } finally {
    stop.abort();
    await Promise.allSettled(underWay);
  }
}

export async function compareCommand(path: string, options: CompareOptions): Promise<void> {
  const { out, matchers, namePattern, dpi, threads = availableParallelism() } = options;
  const spec = matcherWithId(await loadMatchers(matchers), options.matcher);
  const putInPlace = await prepareOut(out, matchers ? [path, matchers] : [path]);
  const { impressions, fingers, notes } = await ownPrints(path, { name: path, namePattern, dpi });
  const comparisons = pairsAmong(impressions.length);
  if (comparisons === 0) throw refuseFile({ name: path }, "it holds one template, and a comparison takes two");
  if (comparisons > LIMITS.scoreRows)
    throw refuseFile({ name: path }, `its templates make more than ${formatCount(LIMITS.scoreRows)} pairs`);

  const analysis = await withScratch(async (scratch) => {
    const source = { path: join(scratch, "scores.csv"), name: out };
    await withProgress("Comparing", (onProgress) =>
      writeFile(source.path, scoreLines(impressions, openMatcher(spec), threads, onProgress)),
    );
    // Read back, so that these figures are those that `analyse` gives.
    const table = await readScores(source, { direction: "similarity", codes: "exact", failureScore: "none" });
    const claims = { far: null, frr: null };
    const read = analyse([table], {
      threshold: null,
      scoreDirection: "similarity",
      claims,
      method: DEFAULT_METHOD,
    });
    await putInPlace(source.path);
    return read;
  });

  const { label } = spec;
  const { mated, nonMated, rows, eer, fnmrAtFmr } = analysis;
  const counts = { templates: impressions.length, fingers, comparisons, mated, nonMated, samePerson: rows.samePerson };
  print({ out, matcher: label, ...counts, eer, fnmrAtFmr, notes }, options.json, () => [
    `${label.name} on ${plural(impressions.length, "template")} of ${plural(fingers, "finger")}`,
    `Comparisons: ${formatCount(mated)} mated, ${formatCount(nonMated)} non-mated` +
      (rows.samePerson > 0 ? `; ${formatCount(rows.samePerson)} between one person's fingers are left out` : ""),
    ...columns(curveCells(analysis)),
    "",
    ...label.notes,
    ...notes,
    `Wrote ${plural(comparisons, "score")} to ${out}.`,
  ]);
}

import { join } from "node:path";
import { range, sumBy } from "es-toolkit";
import workerpool from "workerpool";
import { hashFile } from "@/lib/formats/hash-file";
import { InputError } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import { packageRoot } from "@/lib/formats/package-root";
import { unpackOutcome } from "@/lib/formats/task-outcome";
import { hashMatcher } from "@/lib/whitebox/matchers/hash-matcher";
import type { MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import type { MatcherRun } from "@/lib/whitebox/study/combine";
import { fingerprintOf } from "@/lib/whitebox/study/fingerprint";
import type { ShardResult } from "@/lib/whitebox/study/reduce-shard";
import { shardsOf } from "@/lib/whitebox/study/shards";
import type { Study } from "@/lib/whitebox/study/study";
import type { Template } from "@/lib/whitebox/template";
import { printNote, withProgress } from "../output";
import { openSavedShards } from "./saved-shards";

const THREAD = join(packageRoot, "dist", "study-thread.js");

/** A study as plain data. Without `own`, its prints are synthetic. */
export type ThreadData = Omit<Study, "prints"> & { fingers: number; own: Template[][] | null };

/** Scores every shard that `work` does not hold yet. The first fault stops every thread. */
export async function runShards(
  study: Study,
  specs: MatcherSpec[],
  threads: number,
  work: string | undefined,
): Promise<MatcherRun[]> {
  if (specs.length === 0) return [];
  const { design, model, prints } = study;
  const shards = shardsOf(design);
  const binding = [fingerprintOf(study), await hashFile(THREAD)];
  const runs = await Promise.all(
    specs.map(async (spec) => {
      const hash = await hashMatcher(spec, binding);
      const saved = work ? await openSavedShards(work, hash) : null;
      return { spec, hash, saved, results: shards.map((_, at) => saved?.load(at)) };
    }),
  );
  // The matchers take turns, so that one which cannot run is found out at once.
  const all = shards.flatMap((shard, at) => runs.map((run) => ({ shard, at, run })));
  const left = all.filter(({ at, run }) => !run.results[at]);
  const total = sumBy(all, ({ shard }) => shard.comparisons);
  let done = total - sumBy(left, ({ shard }) => shard.comparisons);
  if (done > 0) printNote(`${formatCount(done)} of ${formatCount(total)} comparisons were already in ${work}.`);

  const own = prints.synthetic ? null : range(prints.fingers).map((finger) => prints.impressionsOf(finger));
  const workerData: ThreadData = { design, model, fingers: prints.fingers, own };
  const pool = workerpool.pool(THREAD, { workerType: "thread", maxWorkers: threads, workerThreadOpts: { workerData } });
  try {
    await withProgress(`${formatCount(total)} comparisons`, (onProgress) => {
      onProgress?.(done / total);
      return Promise.all(
        left.map(async ({ shard, at, run }) => {
          const result = unpackOutcome<ShardResult>(await pool.exec("score", [run.spec, shard]));
          if ((await hashMatcher(run.spec, binding)) !== run.hash)
            throw new InputError(
              `The program of ${run.spec.label.name}, or a file that its arguments name, changed while it ran. Scores from before and after are never mixed.`,
            );
          run.results[at] = result;
          run.saved?.save(at, result);
          onProgress?.((done += shard.comparisons) / total);
        }),
      );
    });
  } finally {
    await pool.terminate(true);
  }
  return runs.map(({ spec, results }) => ({ matcher: spec.label, results: results as ShardResult[] }));
}

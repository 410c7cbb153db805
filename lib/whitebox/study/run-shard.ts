import { InputError } from "@/lib/formats/input-error";
import type { Matcher } from "@/lib/whitebox/matchers/matcher";
import type { MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import { separation } from "@/lib/whitebox/matchers/score-checks";
import { batchOf } from "./batch";
import { UNPERTURBED } from "./conditions";
import { recipesOf } from "./recipes";
import { reduceShard, type ShardResult } from "./reduce-shard";
import type { Shard } from "./shards";
import type { Study } from "./study";

/** Enough that a matcher which is merely poor is not taken for one that runs the other way. */
const FEWEST_PAIRS = 4;
const TURNED_BELOW = 0.1;

function refuseIfTurned(study: Study, shard: Shard, scores: Float64Array, { label, command }: MatcherSpec): void {
  if (!command) return;
  const [mated, nonMated]: [number[], number[]] = [[], []];
  recipesOf(study, shard).forEach(([reference, probe], at) => {
    if (probe.condition === UNPERTURBED) (reference.finger === probe.finger ? mated : nonMated).push(scores[at]!);
  });
  if (Math.min(mated.length, nonMated.length) < FEWEST_PAIRS || separation(mated, nonMated) >= TURNED_BELOW) return;
  const [way, meant] = command.distance ? ["higher", "similarity"] : ["lower", "distance"];
  throw new InputError(
    `The matcher ${label.name} scores mated pairs ${way} than others. Its entry needs "scores": "${meant}".`,
  );
}

/** One shard, from making its templates to what is kept of its scores. `matcher` is `spec`, opened. */
export async function runShard(study: Study, shard: Shard, spec: MatcherSpec, matcher: Matcher): Promise<ShardResult> {
  const scores = await matcher.score(batchOf(study, shard));
  refuseIfTurned(study, shard, scores, spec);
  return reduceShard(shard, scores);
}

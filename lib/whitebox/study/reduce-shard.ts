import { EXTREME_SCORE } from "@/lib/formats/comparison";
import { InputError } from "@/lib/formats/input-error";
import { type AccuracyPart, reduceAccuracy } from "./accuracy";
import type { Shard } from "./shards";
import { reduceUncertainty, type UncertaintyPart } from "./uncertainty";

/** Plain JSON, in raw scores: the bounds that normalise them are known only when every shard is done. */
export type ShardResult = { low: number; high: number } & (
  ({ experiment: "uncertainty" } & UncertaintyPart) | { experiment: "accuracy"; conditions: AccuracyPart[] }
);

export function reduceShard(shard: Shard, scores: Float64Array): ShardResult {
  if (scores.length !== shard.comparisons) throw new Error("A shard needs one score for each comparison");
  const extreme = scores.find((score) => !(Math.abs(score) < EXTREME_SCORE));
  if (extreme !== undefined)
    throw new InputError(`The matcher gave ${extreme}, which marks a failed comparison and is no score.`);
  // Adding 0 turns −0 into 0, as saving a result would.
  const raw = scores.map((score) => score + 0);
  const bounds = { low: raw.reduce((a, b) => Math.min(a, b)), high: raw.reduce((a, b) => Math.max(a, b)) };
  return shard.experiment === "uncertainty"
    ? { experiment: "uncertainty", ...bounds, ...reduceUncertainty(shard, raw) }
    : { experiment: "accuracy", ...bounds, conditions: reduceAccuracy(shard, raw) };
}

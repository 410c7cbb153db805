// A thread in which the command line scores a study's shards.
import { workerData } from "node:worker_threads";
import { memoize } from "es-toolkit";
import workerpool from "workerpool";
import { packOutcome } from "@/lib/formats/task-outcome";
import type { MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import { openMatcher } from "@/lib/whitebox/matchers/open-matcher";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { runShard } from "@/lib/whitebox/study/run-shard";
import type { Shard } from "@/lib/whitebox/study/shards";
import type { Study } from "@/lib/whitebox/study/study";
import type { ThreadData } from "./run-shards";

const { design, model, fingers, own } = workerData as ThreadData;
const study: Study = {
  design,
  model,
  prints: own
    ? { name: "", synthetic: false, fingers, impressionsOf: (finger) => own[finger]! }
    : syntheticPrints(design.seed, fingers),
};

// A matcher learns how many pairs it can be given at once.
const matcherOf = memoize(openMatcher, { getCacheKey: ({ label }) => label.id });

workerpool.worker({
  score: (spec: MatcherSpec, shard: Shard) => packOutcome(() => runShard(study, shard, spec, matcherOf(spec))),
});

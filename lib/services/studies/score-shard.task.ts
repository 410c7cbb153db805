import { InputError, isInputError } from "@/lib/formats/input-error";
import type { MatcherCommand, MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import { openMatcher } from "@/lib/whitebox/matchers/open-matcher";
import type { ShardResult } from "@/lib/whitebox/study/reduce-shard";
import { runShard } from "@/lib/whitebox/study/run-shard";
import { shardsOf } from "@/lib/whitebox/study/shards";
import { openStudy, type StudySource } from "./open-study";

/** Shorter words, such as "java" or "1", are everywhere in an error and give nothing away. */
const SHORTEST_HIDDEN = 6;

/** An error names the program and quotes what it printed, which may be its arguments or a licence key. */
function withoutCommand(message: string, { program, args, environment, folder }: MatcherCommand): string {
  return [program, ...args, ...Object.values(environment), folder]
    .filter(({ length }) => length >= SHORTEST_HIDDEN)
    .sort((one, other) => other.length - one.length)
    .reduce((text, secret) => text.replaceAll(secret, "…"), message.replace(` as ${program}:`, ":"));
}

export async function scoreShard({
  source,
  matcher,
  shard: at,
}: {
  source: StudySource;
  matcher: MatcherSpec;
  shard: number;
}): Promise<ShardResult> {
  const study = await openStudy(source);
  const shard = shardsOf(study.design)[at]!;
  try {
    return await runShard(study, shard, matcher, openMatcher(matcher));
  } catch (error) {
    throw isInputError(error) && matcher.command
      ? new InputError(withoutCommand(error.message, matcher.command))
      : error;
  }
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { packageRoot } from "@/lib/formats/package-root";
import { TEMPLATE_EXTENSIONS, writeTemplate } from "@/lib/whitebox/formats/write-template";
import type { Batch, Matcher, MatcherLabel } from "./matcher";
import type { MatcherCommand } from "./matcher-spec";
import { type Run, runCommand } from "./run-command";
import { minusOnes } from "./score-checks";
import { withWorkplace } from "./workplace";

/** bozorth3 never frees 32 KB of each pair. */
const MOST_PAIRS_A_RUN = 20_000;

const BOZORTH3_OVERFLOW = 4000;

function invocation(
  { preset, args }: MatcherCommand,
  paths: string[][],
  folder: string,
): { args: string[]; input: string } {
  if (preset === "bozorth3") {
    const list = join(folder, "pairs.lis");
    writeFileSync(list, paths.map(([reference, probe]) => `${probe}\n${reference}\n`).join(""), { mode: 0o600 });
    return { args: [...args, "-M", list], input: "" };
  }
  const adapter = preset === "sourceafis" ? [join(packageRoot, "lib/whitebox/matchers/SourceAfis.java")] : [];
  return { args: [...args, ...adapter], input: paths.map((pair) => `${pair.join("\t")}\n`).join("") };
}

function described({ templates, names }: Batch, pair: number[]): string {
  const one = (at: number): string =>
    `${names?.[at] ?? `template ${at + 1}`} (${plural(templates[at]!.minutiae.length, "minutia", "minutiae")})`;
  return pair.map(one).join(" against ");
}

function refusal(label: MatcherLabel, batch: Batch, unanswered: number[] | undefined, run: Run): InputError {
  const sentences = [
    `The matcher ${label.name} ${run.fault}.`,
    unanswered && `The first pair without a score is ${described(batch, unanswered)}.`,
    run.errors.trim() && `Its standard error ended: ${run.errors.trim().replace(/\s+/g, " ")}`,
  ];
  return new InputError(sentences.filter(Boolean).join(" "));
}

/** Taken for a score, a marker of failure would stretch the bounds that every u is scaled by. */
function refuseMarkers(label: MatcherLabel, command: MatcherCommand, batch: Batch, scores: Float64Array): void {
  const refuse = (marker: number, cause: string): never => {
    const pair = described(batch, batch.pairs[scores.indexOf(marker)]!);
    throw new InputError(`The matcher ${label.name} printed ${marker} for ${pair}, ${cause}.`);
  };
  if (command.preset === "bozorth3" && scores.includes(BOZORTH3_OVERFLOW))
    refuse(BOZORTH3_OVERFLOW, "which says that its tables overflowed, and is no score");
  if (command.failureScore !== "none" && minusOnes(scores) > 0)
    refuse(
      -1,
      'and nothing else below 0. If that marks a failure, have it print the score that its product would act on. If it is a score, give its entry "failureScore": "none"',
    );
}

export function commandMatcher(label: MatcherLabel, command: MatcherCommand): Matcher {
  let mostPairs = MOST_PAIRS_A_RUN;
  return {
    score: (batch, signal) =>
      withWorkplace(async (workplace) => {
        const paths = batch.templates.map((template, at) => {
          const path = join(workplace.folder, `${at + 1}${TEMPLATE_EXTENSIONS[command.format]}`);
          writeFileSync(path, writeTemplate(template, command.format), { mode: 0o600 });
          return path;
        });
        async function runOn(pairs: Batch["pairs"]): Promise<Run> {
          const given = invocation(
            command,
            pairs.map((pair) => pair.map((at) => paths[at]!)),
            workplace.folder,
          );
          const run = await runCommand(command, { ...given, pairs: pairs.length, workplace, signal });
          if (run.fault && !(run.silent && pairs.length > 1))
            throw refusal(label, batch, pairs[run.scores.length], run);
          return run;
        }

        const scores = new Float64Array(batch.pairs.length);
        for (let done = 0; done < scores.length;) {
          const pairs = batch.pairs.slice(done, done + mostPairs);
          const run = await runOn(pairs);
          if (run.silent) {
            // It hangs, or it is slow and holds its scores back. The pair that it owes, alone, tells which.
            await runOn([pairs[run.scores.length]!]);
            mostPairs = Math.ceil(pairs.length / 4);
            continue;
          }
          scores.set(run.scores, done);
          done += run.scores.length;
        }
        refuseMarkers(label, command, batch, scores);
        return command.distance ? scores.map((score) => 0 - score) : scores;
      }),
  };
}

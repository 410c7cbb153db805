import { existsSync } from "node:fs";
import { join } from "node:path";
import { describeProblem, InputError, isInputError } from "@/lib/formats/input-error";
import { MATCHERS_FILE } from "@/lib/platform/data-folder";
import { OperatorError } from "@/lib/platform/describe-error";
import { logError } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import { hashMatcher } from "@/lib/whitebox/matchers/hash-matcher";
import { loadMatchers } from "@/lib/whitebox/matchers/load-matchers";
import type { MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import type { RunRow } from "./records";

const UNREADABLE =
  "The server’s matchers file cannot be used. An administrator will find the cause in the server’s log.";

/** Read anew each time, so an edit needs no restart. A fault may quote a command, so only the log has it. */
export async function configuredMatchers(): Promise<{ specs: MatcherSpec[]; trouble: string | null }> {
  const usual = join(platform().folder.root, MATCHERS_FILE);
  try {
    return {
      specs: await loadMatchers(process.env.UPPERBOUND_MATCHERS || (existsSync(usual) ? usual : undefined)),
      trouble: null,
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    logError(new OperatorError(error.refusal.problems.map(describeProblem).join("; ")), "matchers file");
    return { specs: await loadMatchers(undefined), trouble: UNREADABLE };
  }
}

export async function configuredMatcher(id: string): Promise<MatcherSpec> {
  const { specs, trouble } = await configuredMatchers();
  const spec = specs.find(({ label }) => label.id === id);
  if (!spec) throw new InputError(trouble ?? `The matcher “${id}” is not configured on this server.`);
  return spec;
}

/** All on this server that can change a score. */
export const conditionsOf = (spec: MatcherSpec): Promise<string> => hashMatcher(spec, platform().build);

/** Refuses to go on with a run under other conditions than it began with. */
export async function matcherOfRun({ matcherId, name, conditions }: RunRow): Promise<MatcherSpec> {
  const spec = await configuredMatcher(matcherId!);
  if ((await conditionsOf(spec)) === conditions) return { ...spec, label: { ...spec.label, name } };
  throw new InputError(
    `Upperbound, or the configuration or files of ${name}, have changed since it began, and scores from before and after are never mixed. Retry starts it afresh.`,
  );
}

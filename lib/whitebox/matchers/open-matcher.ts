import { builtInMatcher } from "./built-in/built-in-matcher";
import { commandMatcher } from "./command-matcher";
import type { Matcher } from "./matcher";
import type { MatcherSpec } from "./matcher-spec";

/** Nothing runs between batches, so there is nothing to close. Not for a page, since it opens the package's files. */
export function openMatcher({ label, command }: MatcherSpec): Matcher {
  return command ? commandMatcher(label, command) : builtInMatcher;
}

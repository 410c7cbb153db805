import type { Unmapped } from "@/lib/formats/input-error";
import { TARGET_COLUMNS } from "@/lib/formats/target-columns";

/** A mapping to fill in, with what it may hold. */
export function starterMapping({ kind, guess, unknownValues }: Unmapped): string[] {
  const blanks = Object.entries(unknownValues).map(([target, words]) => [
    target,
    { ...guess.values?.[target], ...Object.fromEntries(words.map((word) => [word, "?"])) },
  ]);
  const values = { ...guess.values, ...Object.fromEntries(blanks) };
  const names = TARGET_COLUMNS[kind].map(({ name }) => name).join(", ");
  return [
    blanks.length > 0 ? 'Each "?" below needs one of the values above.' : `A column is null, or one of: ${names}.`,
    "Complete this mapping, save it, and run the command again with --mapping FILE:",
    ...JSON.stringify({ kind, ...guess, ...(blanks.length > 0 && { values }) }, null, 2).split("\n"),
  ];
}

import { formatCount } from "./numbers";
import { askAbout } from "./input-error";
import type { Source } from "./source";

export type CodeMatching = "exact" | "loose";

/** What is left of a code after a spreadsheet or a typist has been at it. */
function fold(code: string): string {
  return code
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .replace(/^(\d+)\.0$/, "$1");
}

/**
 * The known code for each of `codes` that matches one only once letter case and leading zeros are ignored. Codes are
 * text, so the user decides whether those are one person.
 */
export function settleNearCodes(
  source: Pick<Source, "name">,
  codes: Iterable<string>,
  known: Set<string>,
  matching: CodeMatching | undefined,
): Map<string, string> {
  if (matching === "exact") return new Map();
  const byFold = new Map<string, string | null>();
  // A code that is near two known ones is near neither.
  for (const code of known) byFold.set(fold(code), byFold.has(fold(code)) ? null : code);
  const near = new Map<string, string>();
  for (const code of codes) {
    const match = known.has(code) ? null : byFold.get(fold(code));
    if (match) near.set(code, match);
  }
  if (near.size === 0 || matching === "loose") return near;

  const [code, match] = [...near].sort()[0]!;
  const others = near.size > 1 ? `, and so for ${formatCount(near.size - 1)} more` : "";
  const cause = `the codes "${code}" and "${match}" differ only in letter case or ${/\.0$/.test(code) === /\.0$/.test(match) ? "leading zeros" : '".0"'}${others}. Are they one person?`;
  throw askAbout(source, cause, "codes", { loose: "Yes, one person", exact: "No, different people" });
}

import { uniq } from "es-toolkit";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";

export interface Labelled extends MatcherResults {
  /** Short enough for a legend or a column's title, and unlike that of any other matcher in the study. */
  label: string;
}

const WIDEST = 24;
/** Letters that take about two places. */
const BROAD = /[MW@%\u1100-\u{10ffff}]/u;
/** XML forbids some of these, and others could hide or reorder text. */
const UNSEEN = /[\s\p{C}]+/gu;

function shortName(name: string): string {
  let width = 0;
  const letters = [...(name.replace(UNSEEN, " ").trim() || "Unnamed")];
  const kept = letters.filter((letter) => (width += BROAD.test(letter) ? 2 : 1) <= WIDEST);
  return kept.join("") + (kept.length < letters.length ? "…" : "");
}

/** Where short names would be alike, all are numbered. */
export function labelled({ matchers }: StudyResults): Labelled[] {
  const names = matchers.map(({ name }) => shortName(name));
  const distinct = uniq(names).length === names.length;
  return matchers.map((matcher, at) => ({ ...matcher, label: distinct ? names[at]! : `${at + 1}.\u00a0${names[at]}` }));
}

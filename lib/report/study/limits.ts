import { labelled } from "@/lib/charts/study/labels";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { table } from "../blocks";
import type { Block, Section } from "../model";

export const LIMITS_TITLE = "Limits of this study";

/** A matcher's own limits belong here too: that it keeps only so many minutiae explains a curve. */
export function limitSection(results: StudyResults): Section {
  const list: Block[] = results.notes.length > 0 ? [{ kind: "list", items: results.notes }] : [];
  return {
    title: LIMITS_TITLE,
    blocks: [
      ...list,
      table(
        "The matchers",
        { Matcher: "wide" },
        labelled(results).map(({ label, name, notes }) => [
          { strong: label, details: [...(label === name ? [] : [`In full: ${name}`]), ...notes] },
        ]),
      ),
    ],
  };
}

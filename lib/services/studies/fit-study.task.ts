import { plural } from "@/lib/formats/numbers";
import type { Design } from "@/lib/whitebox/study/design";
import { fingerprintOf } from "@/lib/whitebox/study/fingerprint";
import { fitDesign } from "@/lib/whitebox/study/fit-design";
import { notesOf } from "@/lib/whitebox/study/notes";
import { comparisonsOf } from "@/lib/whitebox/study/shards";
import { openDraft, readPrints, type DraftSource } from "./open-study";

export interface StudyPlan {
  /** No larger than the prints allow. */
  design: Design;
  fingerprint: string;
  /** For each matcher. */
  comparisons: number;
  /** How the prints were read, and what this size cannot resolve. */
  notes: string[];
}

export async function fitStudy(source: DraftSource): Promise<StudyPlan> {
  const draft = await openDraft(source);
  const design = fitDesign(draft.design, draft.prints);
  const study = { ...draft, design };
  const own = source.prints && (await readPrints(source.prints));
  const reading = own
    ? [
        `${own.name} holds ${plural(own.impressions.length, "template")} of ${plural(own.fingers, "finger")}.`,
        ...own.notes,
      ]
    : [];
  return {
    design,
    fingerprint: fingerprintOf(study),
    comparisons: comparisonsOf(design),
    notes: [...reading, ...notesOf(study)],
  };
}

import { isEqual, range } from "es-toolkit";
import { z } from "zod";
import { modelSchema } from "@/lib/whitebox/distortion/model";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import type { Design } from "@/lib/whitebox/study/design";
import { type MatcherResults, type StudyResults, studyResultsSchema } from "@/lib/whitebox/study/results";

export const MOST_ANNEX_MATCHERS = 16;
const MOST_BINS = 200;
const MOST_NOTES = 50;
const LONGEST_TEXT = 2000;

const kindsOf = (rows: { kind: string }[]): string[] => rows.map(({ kind }) => kind);
const isShare = (value: number): boolean => value >= 0 && value <= 1;

/** The results may come from anybody's folder, and are drawn without being computed again. */
function faultOfMatcher({ uncertainty, accuracy }: MatcherResults, design: Design): string | null {
  if (!uncertainty !== !design.uncertainty || !accuracy !== !design.accuracy)
    return "its experiments are not those of the design";
  if ([uncertainty, accuracy?.curves].some((rows) => rows && !isEqual(kindsOf(rows), [...PERTURBATION_KINDS])))
    return "it must have each perturbation once, in order";
  if (!accuracy) return null;
  const { unperturbed, curves, distributions } = accuracy;
  if (
    curves.some(
      ({ kind, points }) =>
        !isEqual(
          points.map(({ level }) => level - 1),
          range(design.levels[kind].length),
        ),
    )
  )
    return "its levels are not those of the design";
  const points = [unperturbed, ...curves.flatMap((curve) => curve.points)];
  if (!points.every(({ tar, far, tarInterval }) => [tar, far, tarInterval.low, tarInterval.high].every(isShare)))
    return "a rate is not between 0 and 1";
  const histograms = Object.values(distributions).flatMap(Object.values<number[]>);
  return histograms.some(({ length }) => length > MOST_BINS) ? `a histogram has more than ${MOST_BINS} bins` : null;
}

function checkResults({ design, prints, model, matchers, notes }: StudyResults, context: z.RefinementCtx): void {
  const refuse = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: "custom", message, path });
  if (matchers.length < 1 || matchers.length > MOST_ANNEX_MATCHERS)
    return refuse(`an annex has 1 to ${MOST_ANNEX_MATCHERS} matchers`, "matchers");
  matchers.forEach((matcher, at) => {
    const fault = faultOfMatcher(matcher, design);
    if (fault) refuse(fault, "matchers", at);
  });
  const lists = [notes, ...matchers.map((matcher) => matcher.notes)];
  if (lists.some(({ length }) => length > MOST_NOTES)) refuse(`a list of notes has more than ${MOST_NOTES}`);
  const texts = [prints.name, model.name, ...lists.flat(), ...matchers.flatMap(({ id, name }) => [id, name])];
  if (texts.some(({ length }) => length > LONGEST_TEXT))
    refuse(`a name or a note is longer than ${LONGEST_TEXT} characters`);
}

/** A campaign's own copy of a white-box study. It holds numbers and plain text, from which every picture is drawn anew. */
export const studyAnnexSchema = z.strictObject({
  results: studyResultsSchema.superRefine(checkResults),
  /** The lab's own distortion model, for the previews. Null for ours. */
  model: modelSchema.nullable().default(null),
});
export type StudyAnnex = z.infer<typeof studyAnnexSchema>;

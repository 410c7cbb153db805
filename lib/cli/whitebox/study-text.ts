import { range } from "es-toolkit";
import { formatPercent, plural } from "@/lib/formats/numbers";
import { formatRaw, formatScore } from "@/lib/report/study/scores";
import { PERTURBATION_LABELS } from "@/lib/whitebox/perturb/perturbation";
import type { Design } from "@/lib/whitebox/study/design";
import { targetText } from "@/lib/whitebox/study/notes";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import { boundsThreshold } from "@/lib/whitebox/study/tar-interval";
import { columns } from "../output";

function uncertaintyText({ uncertainty, bounds }: MatcherResults, { uncertainty: size }: Design): string[] {
  if (!uncertainty || !size) return [];
  return [
    `Uncertainty: ${plural(size.templates, "template")}, ${size.draws} draws each. ` +
      `Scores from ${formatRaw(bounds.low)} to ${formatRaw(bounds.high)} are scaled to 0 to 1`,
    ...columns([
      ["", "u", "u²", "mean score", "drop"],
      ...uncertainty.map(({ kind, u, meanScore, drop }) => [
        PERTURBATION_LABELS[kind],
        u.toFixed(4),
        (u * u).toFixed(5),
        formatScore(meanScore),
        formatScore(drop),
      ]),
    ]),
  ];
}

function accuracyText({ accuracy }: MatcherResults, { accuracy: size }: Design): string[] {
  if (!accuracy || !size) return [];
  const { unperturbed, curves } = accuracy;
  // Rounded outwards, so that the interval shown holds the true one.
  const interval = ({ low, high }: MatcherResults["bounds"]): string =>
    `${Math.floor(low * 100)}–${Math.ceil(high * 100)}`;
  const percent = (tar: number): string => (Math.floor(tar * 1000 + 1e-9) / 10).toFixed(1);
  const reached = Math.max(unperturbed.far, ...curves.flatMap(({ points }) => points.map(({ far }) => far)));
  const cell = ({ tar, tarInterval }: typeof unperturbed): string =>
    `${percent(tar).padStart(5)} (${interval(tarInterval)})`;
  return [
    `TAR in % at ${targetText(size)}, with its 95 % interval${boundsThreshold(size) ? "" : " at the threshold found"}: ` +
      `${plural(size.genuine, "genuine score")} and ${plural(size.impostor, "impostor score")} a level`,
    ...columns([
      ["Level", ...curves.map(({ kind }) => PERTURBATION_LABELS[kind])],
      ["none", ...curves.map(() => cell(unperturbed))],
      ...range(Math.max(...curves.map(({ points }) => points.length))).map((at) => [
        String(at + 1),
        ...curves.map(({ points }) => (points[at] ? cell(points[at]) : "")),
      ]),
    ]),
    `  The highest FAR reached is ${formatPercent(reached)}.`,
  ];
}

export function studyText({ design, prints, model, matchers, notes }: StudyResults): string[] {
  return [
    `${prints.name} (${plural(prints.fingers, "finger")}), distorted by ${model.name}, seed ${design.seed}`,
    ...matchers.flatMap((matcher) => [
      "",
      matcher.name,
      ...matcher.notes.map((note) => `  ${note}`),
      ...uncertaintyText(matcher, design),
      ...accuracyText(matcher, design),
    ]),
    "",
    "Notes",
    ...notes.map((note) => `  ${note}`),
  ];
}

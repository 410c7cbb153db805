import { isEqual } from "es-toolkit";
import { formatClaim, formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import { binomialBound } from "@/lib/stats/clopper-pearson";
import { allowedFalseMatches } from "@/lib/stats/fnmr-at-fmr";
import { safeCeil } from "@/lib/stats/tolerance";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import type { AccuracySize, UncertaintySize } from "./design";
import { type Capacity, capacityOf, impressionCounts } from "./pairing";
import { PAPER } from "./sizes";
import type { Study } from "./study";
import { boundsThreshold, impostorsNeeded } from "./tar-interval";

type Note = string | false | null;

function uncertaintyNotes({ templates, draws }: UncertaintySize): Note[] {
  const paper = PAPER.uncertainty;
  // Dividing by N, as the paper does, understates a deviation by this factor.
  const lower = 1 - Math.sqrt((1 - 1 / draws) / (1 - 1 / paper.draws));
  return [
    (templates < paper.templates || draws < paper.draws) &&
      `u rests on ${plural(templates, "template")} with ${plural(draws, "draw")} each, where the paper has ` +
        `${formatCount(paper.templates)} with ${paper.draws}, so it cannot rank values that lie close together.`,
    draws < paper.draws && `With ${draws} draws, the paper's formula gives a u about ${formatPercent(lower, 2)} lower.`,
    templates < paper.templates &&
      "Fewer templates reach less extreme scores, which narrows the bounds and raises u. Compare studies of one size.",
  ];
}

/** For a heading, which must not promise a FAR that the scores cannot reach. */
export function targetText({ impostor, far }: AccuracySize): string {
  const unresolved = allowedFalseMatches(far, impostor) === 0;
  return `FAR ${formatClaim(far)}${unresolved ? ` (which ${plural(impostor, "impostor score")} cannot resolve)` : ""}`;
}

/** What TAR's intervals do and do not take in. It stands wherever they are shown. */
export function intervalNote(size: AccuracySize): string {
  const { impostor, far } = size;
  const allowed = allowedFalseMatches(far, impostor);
  const scores = plural(impostor, "impostor score");
  const basis =
    allowed === 0
      ? `${scores} cannot resolve a FAR of ${formatClaim(far)}, which takes at least ${formatCount(safeCeil(1 / far))}. ` +
        "Each threshold just rejects the highest of them"
      : `Each threshold rests on at most ${plural(allowed, "false accept")} among ${scores}`;
  if (boundsThreshold(size)) return `${basis}, which TAR's interval takes in.`;
  return (
    `${basis}, so its true FAR may be ${formatPercent(binomialBound(allowed, impostor, 0.975), 2)}, or more where pairs share few fingers. ` +
    `TAR's interval is for the threshold as found, and TAR at exactly ${formatClaim(far)} may lie outside it. ` +
    `Bounding that takes ${formatCount(impostorsNeeded(far))} impostor scores.`
  );
}

function accuracyNotes(size: AccuracySize): Note[] {
  const { genuine, impostor, far } = size;
  const scores = plural(impostor, "impostor score");
  return [
    intervalNote(size),
    far !== PAPER.accuracy.far &&
      `TAR is at a FAR of ${formatClaim(far)}, not the paper's ${formatClaim(PAPER.accuracy.far)}` +
        (allowedFalseMatches(PAPER.accuracy.far, impostor) === 0 ? `, which ${scores} cannot resolve.` : "."),
    genuine < PAPER.accuracy.genuine &&
      `With ${plural(genuine, "genuine score")} a level, TAR moves in steps of ${formatPercent(1 / genuine, 2)}.`,
  ];
}

function ownPrintsNotes({ uncertainty, accuracy }: Study["design"], most: Capacity): Note[] {
  const usedUp = [
    uncertainty?.templates === most.templates && plural(most.templates, "template"),
    accuracy?.genuine === most.genuine && plural(most.genuine, "genuine pair"),
    accuracy?.impostor === most.impostor && plural(most.impostor, "impostor pair"),
  ].filter(Boolean);
  return [
    usedUp.length > 0 && `The study used all that the prints allow, and nothing twice: ${usedUp.join(", ")}.`,
    (most.genuine < 2 || most.impostor < 2) &&
      "The prints give fewer than two genuine or two impostor pairs, so accuracy cannot be measured with them.",
    accuracy &&
      accuracy.genuine > most.pairedFingers &&
      `Impressions 1, 3, 5… are references and 2, 4, 6… probes. The genuine pairs come from ` +
        `${plural(most.pairedFingers, "finger")}, so TAR's interval counts fingers and not pairs.`,
  ];
}

/** What this size cannot resolve, and where the study departs from the paper. */
export function notesOf({ design, prints, model }: Study): string[] {
  const { uncertainty, accuracy, realistic, levels } = design;
  return [
    ...(uncertainty ? uncertaintyNotes(uncertainty) : []),
    ...(accuracy ? accuracyNotes(accuracy) : []),
    ...(prints.synthetic
      ? ["The prints are synthetic. They come from Upperbound's own generator, not from SFinGe as in the paper."]
      : ownPrintsNotes(design, capacityOf(impressionCounts(prints)))),
    model.name === ourModel().name &&
      "The distortion model is Upperbound's own, fitted to simulated skin. The paper's was trained on real fingers.",
    !isEqual(realistic, PAPER.realistic) && "The realistic amounts differ from the paper's Table 1.",
    accuracy && !isEqual(levels, PAPER.levels) && "The levels differ from the paper's Table 2.",
    accuracy &&
      isEqual(levels.combined, PAPER.levels.combined) &&
      "The paper's Table 2 gives combined levels 3 and 4 spurious shares of 2.0 and 1.5. They are taken as swapped.",
  ].filter((note) => typeof note === "string");
}

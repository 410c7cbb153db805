import { randomNormal } from "d3-random";
import type { Uniform } from "@/lib/stats/random";
import { distort } from "@/lib/whitebox/distortion/distort";
import { drawCoefficients } from "@/lib/whitebox/distortion/field";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { between, shuffle } from "@/lib/whitebox/random";
import { MAX_MINUTIAE, type Minutia, type Template } from "@/lib/whitebox/template";
import { along, FULL_TURN } from "./geometry";
import type { Normal, Perturbation } from "./perturbation";
import { quantise } from "./quantise";
import { spuriousMinutiae } from "./spurious";

/** What rounding to whole pixels adds to the variance of a coordinate. */
const ROUNDING_VARIANCE = 1 / 12;

function drawing({ mean, sd }: Normal, uniform: Uniform): () => number {
  return sd === 0 ? () => mean : randomNormal.source(uniform)(mean, sd);
}

/** Rounded up or down by chance, so that the mean share is the one asked for, however few the minutiae. */
function drawCount(share: Normal, of: number, uniform: Uniform): number {
  return Math.floor(Math.max(0, drawing(share, uniform)()) * of + uniform());
}

/** Rounding spreads a move along its way and lengthens it across, so both are taken off first (Sheppard's correction). */
function drawingLength({ mean, sd }: Normal, uniform: Uniform): () => number {
  const less = (amount: number): number => Math.sqrt(Math.max(0, amount ** 2 - ROUNDING_VARIANCE));
  return drawing({ mean: less(mean), sd: less(sd) }, uniform);
}

function drawingTurn(turn: NonNullable<Perturbation["turn"]>, uniform: Uniform): () => number {
  if ("upTo" in turn) return () => between(-turn.upTo, turn.upTo, uniform);
  const size = drawing(turn, uniform);
  return () => (uniform() < 0.5 ? -size() : size());
}

function move(minutiae: Minutia[], { shift, turn }: Perturbation, uniform: Uniform): Minutia[] {
  if (!shift && !turn) return minutiae;
  const length = shift && drawingLength(shift, uniform);
  const angle = turn && drawingTurn(turn, uniform);
  return minutiae.map((minutia) => {
    const { x, y } = length ? along(minutia, FULL_TURN * uniform(), length()) : minutia;
    return { x, y, angle: minutia.angle + (angle ? angle() : 0), type: minutia.type, quality: minutia.quality };
  });
}

/** Before rounding, and in the original's coordinates. Deleting comes before adding, so nothing added is deleted. */
export function perturbedMinutiae(
  template: Template,
  perturbation: Perturbation,
  model: DistortionModel,
  uniform: Uniform,
): Minutia[] {
  const { missing, spurious, distortion } = perturbation;
  const original = template.minutiae.length;
  let minutiae =
    distortion === undefined ? [...template.minutiae] : distort(template, model, drawCoefficients(distortion, uniform));
  if (missing) minutiae = shuffle(minutiae, uniform).slice(drawCount(missing, original, uniform));
  if (spurious) {
    const room = MAX_MINUTIAE - minutiae.length;
    const count = spurious === "max" ? room : Math.min(room, drawCount(spurious, original, uniform));
    minutiae = minutiae.concat(spuriousMinutiae(template, count, uniform));
  }
  // Their order must not tell a matcher which minutiae correspond.
  return shuffle(move(minutiae, perturbation, uniform), uniform);
}

/** A perturbed copy, as a template file holds it. Distorting the same template object again is far cheaper. */
export function perturb(
  template: Template,
  perturbation: Perturbation,
  model: DistortionModel,
  uniform: Uniform,
): Template {
  return quantise({ ...template, minutiae: perturbedMinutiae(template, perturbation, model, uniform) });
}

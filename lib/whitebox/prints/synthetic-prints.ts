import type { Uniform } from "@/lib/stats/random";
import { distance, inUnitDisc, rotated } from "@/lib/whitebox/perturb/geometry";
import { quantise } from "@/lib/whitebox/perturb/quantise";
import { between, streamOf } from "@/lib/whitebox/random";
import { type Minutia, STANDARD_RESOLUTION, type Template } from "@/lib/whitebox/template";
import type { Prints } from "./prints";
import { drawPattern, ridgeAngle } from "./ridge-flow";

const WIDTH = 416;
const HEIGHT = 560;

/** Half the width and height of the finger's pad, and of the part that touches the glass. */
const PAD = { x: 170, y: 235 };
const TOUCH = { x: 118, y: 165 };

// These give the counts, spacing and types of the FVC2002 sets.
const MASTER_MINUTIAE = { least: 52, most: 96 };
const LEAST_APART = 7;
const SHARE_OF_ENDINGS = 0.65;

/** About the pad's centre. */
function drawMaster(uniform: Uniform): Minutia[] {
  const pattern = drawPattern(uniform);
  const count = between(MASTER_MINUTIAE.least, MASTER_MINUTIAE.most, uniform);
  const minutiae: Minutia[] = [];
  while (minutiae.length < count) {
    const disc = inUnitDisc(uniform);
    const [x, y] = [disc.x * PAD.x, disc.y * PAD.y];
    if (minutiae.some((other) => distance(other, { x, y }) < LEAST_APART)) continue;
    minutiae.push({
      x,
      y,
      angle: ridgeAngle(pattern, { x, y }) + (uniform() < 0.5 ? 0 : Math.PI),
      type: uniform() < SHARE_OF_ENDINGS ? "ending" : "bifurcation",
      quality: Math.round(between(40, 100, uniform)),
    });
  }
  return minutiae;
}

/** The part of the master that touches, turned by up to 15° and shifted. It always fits the image. */
function drawImpression(master: Minutia[], uniform: Uniform): Template {
  const either = (limit: number): number => between(-limit, limit, uniform);
  const touched = { x: either(30), y: either(40) };
  const pressure = 1 + either(0.1);
  const turn = either(Math.PI / 12);
  const placed = { x: WIDTH / 2 + either(30), y: HEIGHT / 2 + either(30) };
  const minutiae = master.flatMap((minutia) => {
    const offset = { x: minutia.x - touched.x, y: minutia.y - touched.y };
    if ((offset.x / TOUCH.x) ** 2 + (offset.y / TOUCH.y) ** 2 > pressure ** 2) return [];
    const { x, y } = rotated(offset, turn);
    return { ...minutia, x: placed.x + x, y: placed.y + y, angle: minutia.angle + turn };
  });
  // As an extractor lists them. The master's order would tell a matcher which minutiae correspond.
  minutiae.sort((one, other) => one.y - other.y);
  const resolution = { x: STANDARD_RESOLUTION, y: STANDARD_RESOLUTION };
  return quantise({ width: WIDTH, height: HEIGHT, resolution, minutiae });
}

/** Two impressions of each finger. A finger depends on the seed and its number alone, not on how many there are. */
export function syntheticPrints(seed: number, fingers: number): Prints {
  return {
    name: "Upperbound's synthetic prints",
    synthetic: true,
    fingers,
    impressionsOf(finger) {
      const uniform = streamOf(seed, finger);
      const master = drawMaster(uniform);
      return [drawImpression(master, uniform), drawImpression(master, uniform)];
    },
  };
}

import type { FileOptions } from "@/lib/formats/file-options";
import { InputError, refuseFile } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { listing } from "@/lib/formats/problems";
import type { Source } from "@/lib/formats/source";
import { covarianceOf, distance } from "@/lib/whitebox/perturb/geometry";
import { fitModel, type Landmark } from "./fit-model";
import { COMPONENTS_USED, type DistortionModel } from "./model";
import { modelParts } from "./model-parts";
import { readLandmarks } from "./read-landmarks";
import { checkedModel } from "./read-model";

/** Three give only an affine map. */
const LEAST_LANDMARKS = 4;
const LEAST_DISTORTIONS = COMPONENTS_USED + 1;
// In pixels. Closer than these, a spline turns the least slip into a wild field.
const LEAST_APART = 1;
const LEAST_BREADTH = 5;
const LEAST_VARIATION = 0.01;

function faultOf(landmarks: Landmark[]): string | undefined {
  if (landmarks.length < LEAST_LANDMARKS)
    return `has ${plural(landmarks.length, "landmark")}, and needs at least ${LEAST_LANDMARKS}`;
  const points = landmarks.map(({ from }) => from);
  const twice = points.find((point, at) => points.slice(0, at).some((other) => distance(point, other) < LEAST_APART));
  if (twice) return `has two landmarks at (${twice.x}, ${twice.y}), or less than a pixel apart there. Remove one`;
  const { xx, xy, yy } = covarianceOf(points);
  const leastEigenvalue = (xx + yy) / 2 - Math.hypot((xx - yy) / 2, xy);
  if (leastEigenvalue < LEAST_BREADTH ** 2)
    return `has all its landmarks on one line, or within about ${LEAST_BREADTH} pixels of it. They must be in pixels, and spread over the print`;
}

/** A model from a lab's table of landmark pairs, or a refusal that names each distortion that cannot be fitted. */
export async function fitFile(source: Source, name: string, options?: FileOptions): Promise<DistortionModel> {
  const distortions = await readLandmarks(source, options);
  if (distortions.size < LEAST_DISTORTIONS)
    throw refuseFile(
      source,
      `it has ${plural(distortions.size, "distortion")}, and a model needs at least ${LEAST_DISTORTIONS}`,
    );
  const problems = [...distortions].flatMap(([distortion, landmarks]) => {
    const fault = faultOf(landmarks);
    return fault ? { file: source.name, cause: `distortion "${distortion}" ${fault}` } : [];
  });
  if (problems.length > 0)
    throw new InputError(
      `${source.name}: ${plural(problems.length, "distortion")} cannot be fitted.`,
      listing(problems),
    );

  const model = fitModel(name, [...distortions.values()]);
  if (modelParts(model).at(-1)!.rms < LEAST_VARIATION)
    throw refuseFile(source, `its distortions differ from each other in fewer than ${COMPONENTS_USED} ways`);
  return checkedModel(model, `The fit to ${source.name}`);
}

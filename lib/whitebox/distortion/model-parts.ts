import { meanBy } from "es-toolkit";
import { formatPercent } from "@/lib/formats/numbers";
import { COMPONENTS_USED, type DistortionModel, type Field } from "./model";

export interface ModelPart {
  name: string;
  field: Field;
  /** The root mean square of its nodes' moves, in pixels. */
  rms: number;
  /** That, and a component's share of the variance, in words. */
  size: string;
}

function part(name: string, field: Field, share?: number): ModelPart {
  const rms = Math.sqrt(meanBy(field, ([x, y]) => x * x + y * y));
  const variance = share === undefined ? "" : `, ${formatPercent(share, 2)} of variance`;
  return { name, field, rms, size: `${rms.toFixed(0)} px RMS${variance}` };
}

/** The mean field, then one standard deviation of each component that is drawn from. */
export function modelParts({ mean, components, totalVariance }: DistortionModel): ModelPart[] {
  return [
    part("Mean", mean),
    ...components.slice(0, COMPONENTS_USED).map(({ eigenvalue, eigenvector }, index) =>
      part(
        `Component ${index + 1}`,
        eigenvector.map(([x, y]) => [x * Math.sqrt(eigenvalue), y * Math.sqrt(eigenvalue)]),
        totalVariance && eigenvalue / totalVariance,
      ),
    ),
  ];
}

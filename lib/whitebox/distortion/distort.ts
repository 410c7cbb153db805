import { along, bearing, centreOf } from "@/lib/whitebox/perturb/geometry";
import type { Minutia, Template } from "@/lib/whitebox/template";
import { mapped, type Response, responseAt } from "./field";
import type { DistortionModel } from "./model";

/** A minutia's new angle is the bearing of the point this far along it (the paper's section 2.2.4). */
const PIXELS_ALONG = 10;

interface Prepared {
  model: DistortionModel;
  responses: { at: Response; ahead: Response }[];
}

/** The splines cost far more than a draw, and a study draws a hundred times from each template. */
const prepared = new WeakMap<Template, Prepared>();

function responsesOf(template: Template, model: DistortionModel): Prepared["responses"] {
  if (prepared.get(template)?.model !== model) {
    const centre = centreOf(template);
    const responses = template.minutiae.map((minutia) => ({
      at: responseAt(model, centre, minutia),
      ahead: responseAt(model, centre, along(minutia, minutia.angle, PIXELS_ALONG)),
    }));
    prepared.set(template, { model, responses });
  }
  return prepared.get(template)!.responses;
}

/** The minutiae under one field of the model, in their order and not yet rounded. */
export function distort(template: Template, model: DistortionModel, coefficients: number[]): Minutia[] {
  return responsesOf(template, model).map(({ at, ahead }, index) => {
    const { type, quality } = template.minutiae[index]!;
    const point = mapped(at, coefficients);
    return { x: point.x, y: point.y, angle: bearing(point, mapped(ahead, coefficients)), type, quality };
  });
}

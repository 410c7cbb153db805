import { clamp, once } from "es-toolkit";
import { rotated } from "@/lib/whitebox/perturb/geometry";
import type { Point } from "@/lib/whitebox/template";
import { fitModel, type Landmark } from "./fit-model";
import { type DistortionModel, nodesOf } from "./model";

/** How a finger is pushed once it is down. Lengths are in pixels. */
interface Push {
  sideways: number;
  lengthwise: number;
  /** Radians. */
  twist: number;
  /** How far the tip is pulled towards the centre. */
  tip: number;
  /** Half the width of the centre that sticks to the glass. */
  still: number;
}

const LANDMARKS = nodesOf({ columns: 5, rows: 6, spacing: 80 });
const STILL_ASPECT = 1.25;
/** The width of the skin that stretches between the still centre and the sliding surround. */
const ELASTIC = 170;
const TIP = 200;

/** After Cappelli, Maio and Maltoni (2001): the centre stays, the surround moves as one, and the skin between gives. */
function pushed(from: Point, { sideways, lengthwise, twist, tip, still }: Push): Landmark {
  const outside = clamp((Math.hypot(from.x, from.y / STILL_ASPECT) - still) / ELASTIC, 0, 1);
  const slip = (1 - Math.cos(Math.PI * outside)) / 2;
  const turned = rotated(from, twist);
  const pull = (tip * Math.max(0, -from.y)) / TIP;
  const x = turned.x - from.x + sideways;
  const y = turned.y - from.y + lengthwise + pull;
  return { from, to: { x: from.x + slip * x, y: from.y + slip * y } };
}

/** Every combination rather than a random sample, so that few fields keep the two slides apart. */
function trainingPushes(): Push[] {
  const eitherWay = (amount: number): number[] => [-amount, amount];
  return eitherWay(22.4).flatMap((sideways) =>
    eitherWay(23).flatMap((lengthwise) =>
      eitherWay(0.112).flatMap((twist) =>
        [10, 50].flatMap((still) => [31, 62].map((tip) => ({ sideways, lengthwise, twist, tip, still }))),
      ),
    ),
  );
}

/** Fitted to simulated skin, since the model that the paper uses may not be passed on. */
export const ourModel: () => DistortionModel = once(() =>
  fitModel(
    "Upperbound's simulated skin",
    trainingPushes().map((push) => LANDMARKS.map((from) => pushed(from, push))),
  ),
);

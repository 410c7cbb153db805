import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import { bearing, cosine, RADIAN, sine } from "./angles";
import { DIRECTION_ERROR, POSITION_ERROR, STRETCH } from "./noise";

/** A direction fixes the rotation as well as a position this many pixels away does. */
const LEVER = POSITION_ERROR / (DIRECTION_ERROR / RADIAN);

/** Pixels, the usual gap between minutiae. Pairs closer than this have about the same say in a prediction. */
const CLOSE = 20;

/**
 * How print a lies on print b, given the pairs so far. One least-squares rotation holds everywhere, but the shift
 * at a place is that of the pairs around it, which lets the skin slide.
 */
export class Alignment {
  /** The rotation from a to b. */
  turn = 0;
  /** The place that was last mapped, and for `predict` its variance along each axis. */
  x = 0;
  y = 0;
  variance = 0;

  /** Four numbers a pair: x and y in a, then in b. */
  private readonly pairs = new Float64Array(4 * MAX_MINUTIAE);
  private count = 0;
  private centreAX = 0;
  private centreAY = 0;
  private centreBX = 0;
  private centreBY = 0;
  /** Sums of products about the centres, whose bearing is the rotation. */
  private dot = 0;
  private cross = 0;
  private cos = 1;
  private sin = 0;
  /** The variance gained with each square pixel of distance, from stretch and from doubt about the rotation. */
  private drift = 0;

  clear(): void {
    this.count = this.dot = this.cross = 0;
    this.centreAX = this.centreAY = this.centreBX = this.centreBY = 0;
  }

  /** `turn` is the angle from the direction in a to that in b. */
  add(ax: number, ay: number, bx: number, by: number, turn: number): void {
    const row = 4 * this.count++;
    this.pairs[row] = ax;
    this.pairs[row + 1] = ay;
    this.pairs[row + 2] = bx;
    this.pairs[row + 3] = by;
    // Welford's update: one offset from the old centre, and one from the new.
    const share = 1 / this.count;
    const ux = ax - this.centreAX;
    const uy = ay - this.centreAY;
    this.centreAX += ux * share;
    this.centreAY += uy * share;
    this.centreBX += (bx - this.centreBX) * share;
    this.centreBY += (by - this.centreBY) * share;
    const vx = bx - this.centreBX;
    const vy = by - this.centreBY;
    this.dot += ux * vx + uy * vy + LEVER * LEVER * cosine(turn);
    this.cross += ux * vy - uy * vx + LEVER * LEVER * sine(turn);
    const looseness = 1 / (Math.sqrt(this.dot * this.dot + this.cross * this.cross) + Number.EPSILON);
    this.cos = this.dot * looseness;
    this.sin = this.cross * looseness;
    this.turn = bearing(this.cos, this.sin);
    this.drift = STRETCH * STRETCH + (POSITION_ERROR * POSITION_ERROR * looseness) / 2;
  }

  /** Maps a place in a to b. Each pair has a say that falls with the fourth power of its distance. */
  predict(ax: number, ay: number): void {
    const { pairs, cos, sin } = this;
    let total = 0;
    let offsetX = 0;
    let offsetY = 0;
    let anchorX = 0;
    let anchorY = 0;
    for (let row = 4 * this.count - 4; row >= 0; row -= 4) {
      const dx = ax - pairs[row]!;
      const dy = ay - pairs[row + 1]!;
      const squared = dx * dx + dy * dy + CLOSE * CLOSE;
      const weight = 1 / (squared * squared);
      total += weight;
      offsetX += weight * dx;
      offsetY += weight * dy;
      anchorX += weight * pairs[row + 2]!;
      anchorY += weight * pairs[row + 3]!;
    }
    const share = 1 / total;
    this.x = (anchorX + cos * offsetX - sin * offsetY) * share;
    this.y = (anchorY + sin * offsetX + cos * offsetY) * share;
    this.variance = POSITION_ERROR * POSITION_ERROR + this.drift * Math.sqrt(share);
  }

  /** Maps a place in b to a, rigidly: enough to say whether a shows it. */
  mapBack(bx: number, by: number): void {
    const dx = bx - this.centreBX;
    const dy = by - this.centreBY;
    this.x = this.centreAX + this.cos * dx + this.sin * dy;
    this.y = this.centreAY - this.sin * dx + this.cos * dy;
  }
}

import { bearing, DEGREE, RADIAN, wrap } from "./angles";
import { coverage } from "./extent";
import type { Print } from "./print";

const S0 = 4,
  S1 = 0.08,
  SA = 10 * DEGREE,
  LEVER = 30,
  P = 0.6,
  KIND = 0.2,
  BG = 4,
  NU = 4,
  ACC = 1,
  SOFT = 20,
  PB = 0,
  GATE = 16,
  LOOK = 1;
export const partner = new Int16Array(256);
const taken = new Uint8Array(256),
  waiting = new Uint8Array(256);
const gap = new Float64Array(256),
  W = new Float64Array(256),
  AX = new Float64Array(256),
  AY = new Float64Array(256),
  BX = new Float64Array(256),
  BY = new Float64Array(256);

export function grow(a: Print, b: Print, i: number, j: number): number {
  const n = a.count,
    m = b.count,
    ax = a.x,
    ay = a.y,
    bx = b.x,
    by = b.y;
  taken.fill(0, 0, m);
  let left = 0;
  for (let k = 0; k < n; k++) {
    partner[k] = -1;
    gap[k] = 1e30;
    W[k] = AX[k] = AY[k] = BX[k] = BY[k] = 0;
    if (k !== i) waiting[left++] = k;
  }
  const density = Math.max(m / b.extent.area, n / a.extent.area);
  const rb = Math.min(1, n / a.extent.area / (m / b.extent.area));
  const ra = Math.min(1, m / b.extent.area / (n / a.extent.area));
  let pairs = 0,
    mx = 0,
    my = 0,
    nx = 0,
    ny = 0,
    dot = 0,
    cross = 0,
    cos = 1,
    sin = 0,
    turn = 0,
    score = 0,
    tc = 0,
    ts = 0;
  for (;;) {
    let next = 0,
      least = Infinity;
    if (j >= 0) {
      partner[i] = j;
      taken[j] = 1;
      pairs++;
      const px = ax[i]!,
        py = ay[i]!,
        qx = bx[j]!,
        qy = by[j]!;
      const dx = px - mx,
        dy = py - my;
      mx += dx / pairs;
      my += dy / pairs;
      nx += (qx - nx) / pairs;
      ny += (qy - ny) / pairs;
      const d = (b.angle[j]! - a.angle[i]!) / RADIAN;
      dot += dx * (qx - nx) + dy * (qy - ny) + LEVER * LEVER * Math.cos(d);
      cross += dx * (qy - ny) - dy * (qx - nx) + LEVER * LEVER * Math.sin(d);
      const norm = Math.sqrt(dot * dot + cross * cross) || 1;
      cos = dot / norm;
      sin = cross / norm;
      turn = bearing(cos, sin);
      for (let at = 0; at < left; at++) {
        const k = waiting[at]!;
        const d2 = (ax[k]! - px) ** 2 + (ay[k]! - py) ** 2;
        const r = d2 + SOFT * SOFT,
          w = 1 / (r * r);
        W[k]! += w;
        AX[k]! += w * px;
        AY[k]! += w * py;
        BX[k]! += w * qx;
        BY[k]! += w * qy;
        if (d2 < gap[k]!) gap[k] = d2;
      }
    }
    if (left === 0) break;
    for (let at = 0; at < left; at++)
      if (gap[waiting[at]!]! < least) {
        least = gap[waiting[at]!]!;
        next = at;
      }
    i = waiting[next]!;
    waiting[next] = waiting[--left]!;
    const inv = 1 / W[i]!,
      ux = ax[i]! - AX[i]! * inv,
      uy = ay[i]! - AY[i]! * inv;
    const x = BX[i]! * inv + cos * ux - sin * uy,
      y = BY[i]! * inv + sin * ux + cos * uy;
    const v =
      S0 * S0 +
      S1 * S1 * least +
      (LOOK * least * (SA / RADIAN) ** 2 * LEVER * LEVER) / Math.sqrt(dot * dot + cross * cross) / 2;
    const want = a.angle[i]! + turn;
    j = -1;
    let best = GATE;
    for (let k = 0; k < m; k++) {
      const e = ((bx[k]! - x) ** 2 + (by[k]! - y) ** 2) / v;
      if (e < best && taken[k] === 0) {
        const f = e + (wrap(b.angle[k]! - want) / SA) ** 2;
        if (f < best) {
          best = f;
          j = k;
        }
      }
    }
    const p = P * ra * coverage(b.extent, x, y);
    let lr = 0;
    if (j >= 0) {
      lr =
        (((P * ra * (1 + KIND * a.kind[i]! * b.kind[j]!) * (1 + best / NU) ** (-(NU + 3) / 2)) /
          (2 * Math.PI * v * (m / b.extent.area))) *
          ((2 * Math.PI) / BG)) /
        ((2.5 * SA) / RADIAN);
      if (lr < ACC * (1 - p)) j = -1;
    }
    score += Math.log(1 - p + lr);
  }
  for (let k = 0; k < m; k++)
    if (taken[k] === 0) {
      const ux = bx[k]! - nx,
        uy = by[k]! - ny;
      score += PB * Math.log(1 - P * rb * coverage(a.extent, mx + cos * ux + sin * uy, my - sin * ux + cos * uy));
    }
  return score;
}

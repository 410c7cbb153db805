import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import { Alignment } from "./alignment";
import { wrap } from "./angles";
import { chanceOfPartner, MAX_MISFIT, partnerOdds } from "./evidence";
import { coverage } from "./extent";
import { DIRECTION_ERROR } from "./noise";
import type { Print } from "./print";

/** What is left over in b says much the same as what was missed in a, so it counts for half. */
const LEFTOVER_WEIGHT = 0.5;

/** Odds are multiplied, which is cheaper than adding logarithms, until they near the end of a double's range. */
const MAX_ODDS = 1e100;

const alignment = new Alignment();
const taken = new Uint8Array(MAX_MINUTIAE);
/** A minutia in the low byte, under its squared distance from the seed. */
const outwards = new Int32Array(MAX_MINUTIAE);
const FARTHEST = 2 ** 23 - 1;

function sortOutwards({ count, x, y }: Print, seed: number): void {
  for (let minutia = 0, listed = 0; minutia < count; minutia++) {
    if (minutia === seed) continue;
    const dx = x[minutia]! - x[seed]!;
    const dy = y[minutia]! - y[seed]!;
    const key = (Math.min(dx * dx + dy * dy, FARTHEST) << 8) | minutia;
    let at = listed++;
    for (; at > 0 && outwards[at - 1]! > key; at--) outwards[at] = outwards[at - 1]!;
    outwards[at] = key;
  }
}

function misfitOf(b: Print, minutia: number, direction: number): number {
  const dx = b.x[minutia]! - alignment.x;
  const dy = b.y[minutia]! - alignment.y;
  const turn = wrap(b.angle[minutia]! - direction) / DIRECTION_ERROR;
  return (dx * dx + dy * dy) / alignment.variance + turn * turn;
}

/** The free minutia of b that best fits the last prediction, or −1. */
function bestFit(b: Print, direction: number): number {
  const { count, y } = b;
  const radius = Math.sqrt(MAX_MISFIT * alignment.variance);
  const low = alignment.y - radius;
  const high = alignment.y + radius;
  let minutia = 0;
  for (let span = count; span > 1; span -= span >> 1) minutia += (span >> 1) * +(y[minutia + (span >> 1)]! < low);
  let best = -1;
  for (let least = MAX_MISFIT; minutia < count && y[minutia]! < high; minutia++) {
    const misfit = misfitOf(b, minutia, direction);
    if (misfit < least && taken[minutia] === 0) {
      least = misfit;
      best = minutia;
    }
  }
  return best;
}

function pair(a: Print, b: Print, i: number, j: number): void {
  taken[j] = 1;
  alignment.add(a.x[i]!, a.y[i]!, b.x[j]!, b.y[j]!, b.angle[j]! - a.angle[i]!);
}

/** The evidence of b's unpaired minutiae, which counts against a match where a shows their place. */
function leftoverEvidence(a: Print, b: Print): number {
  const chance = chanceOfPartner(b, a);
  let odds = 1;
  for (let j = 0; j < b.count; j++) {
    if (taken[j] === 1) continue;
    alignment.mapBack(b.x[j]!, b.y[j]!);
    odds *= 1 - chance * coverage(a.extent, alignment.x, alignment.y);
  }
  return Math.log(odds);
}

/**
 * Supposes that two minutiae are the same, and works outwards: predicts where each minutia of a lies in b, weighs
 * what is there, and pairs it if it is more likely right than wrong. Gives the logarithm of the odds for one finger.
 */
export function growFromSeed(a: Print, b: Print, seedA: number, seedB: number): number {
  taken.fill(0, 0, b.count);
  alignment.clear();
  pair(a, b, seedA, seedB);
  sortOutwards(a, seedA);
  const chance = chanceOfPartner(a, b);
  let evidence = 0;
  let odds = 1;
  for (let step = 0; step < a.count - 1; step++) {
    const i = outwards[step]! & 255;
    alignment.predict(a.x[i]!, a.y[i]!);
    const absent = 1 - chance * coverage(b.extent, alignment.x, alignment.y);
    const direction = a.angle[i]! + alignment.turn;
    const j = bestFit(b, direction);
    let present = 0;
    if (j >= 0) {
      present = chance * partnerOdds(misfitOf(b, j, direction), alignment.variance, b.density, a.kind[i]! * b.kind[j]!);
      if (present > absent) pair(a, b, i, j);
    }
    odds *= absent + present;
    if (odds > MAX_ODDS) {
      evidence += Math.log(odds);
      odds = 1;
    }
  }
  return evidence + Math.log(odds) + LEFTOVER_WEIGHT * leftoverEvidence(a, b);
}

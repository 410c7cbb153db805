import { type Group, groupPeople, type Kind } from "./bootstrap-groups";
import { drawBinomial } from "./draw-binomial";
import { seededUniform, type Uniform } from "./random";

/**
 * The nested bootstrap of ISO/IEC 19795-1: draw people, then each one's cells, then each cell's transactions, all with
 * replacement. It draws counts and not rows. That is exact, because multinomials with equal shares add up to a
 * multinomial, and binomials with equal rates to a binomial. Returns the replicates' rates in rising order, which
 * depend on the order of neither people nor kinds.
 */
export function bootstrapRates(people: Kind[][], replicates: number, seed: number): Float64Array {
  const { groups, lots } = groupPeople(people);
  const uniform = seededUniform(seed);
  const groupOfPerson = Int32Array.from(groups.flatMap((group, at) => Array<number>(group.people).fill(at)));
  const drawnPeople = new Int32Array(groups.length);
  const drawnLots = new Float64Array(lots.length);
  const rates = new Float64Array(replicates);

  for (let replicate = 0; replicate < replicates; replicate++) {
    drawPeople(uniform, groups, groupOfPerson, drawnPeople);
    drawnLots.fill(0);
    for (let at = 0; at < groups.length; at++) drawLots(uniform, groups[at]!, drawnPeople[at]!, drawnLots);
    let errors = 0;
    let trials = 0;
    for (let at = 0; at < lots.length; at++) {
      trials += drawnLots[at]! * lots[at]!.trials;
      errors += lots[at]!.drawErrors(uniform, drawnLots[at]!);
    }
    rates[replicate] = errors / trials;
  }
  return rates.sort();
}

function drawPeople(uniform: Uniform, groups: Group[], groupOfPerson: Int32Array, drawn: Int32Array): void {
  const people = groupOfPerson.length;
  // A binomial draw costs about ten uniform ones.
  if (groups.length * 10 > people) {
    drawn.fill(0);
    for (let draw = 0; draw < people; draw++) drawn[groupOfPerson[(uniform() * people) | 0]!]!++;
    return;
  }
  let draws = people;
  let remaining = people;
  groups.forEach((group, at) => {
    drawn[at] = drawBinomial(uniform, draws, group.people / remaining);
    draws -= drawn[at];
    remaining -= group.people;
  });
}

function drawLots(uniform: Uniform, { draws: each, lots, shares }: Group, people: number, drawn: Float64Array): void {
  let draws = people * each;
  for (let at = 0; draws > 0; at++) {
    const count = drawBinomial(uniform, draws, shares[at]!);
    drawn[lots[at]!]! += count;
    draws -= count;
  }
}

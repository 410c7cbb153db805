import { groupInto } from "@/lib/formats/group-into";
import { drawBinomial } from "./draw-binomial";
import { seededUniform, type Uniform } from "./random";
import { sum } from "./rate";

/** `count` cells, each with `errors` in `trials`. For FAR a cell is a pair of people; for FRR a person has one. */
export interface Kind {
  trials: number;
  errors: number;
  count: number;
}

/** People with the same kinds are interchangeable, so their draws can be pooled. */
interface Group {
  people: number;
  cells: number;
  /** Positions in the list of all kinds, and each one's share of the cells that the earlier ones leave. */
  kinds: number[];
  shares: number[];
}

/**
 * The nested bootstrap of ISO/IEC 19795-1: draw people, then each one's cells, then each cell's transactions, all with
 * replacement. It draws counts and not rows. That is exact, because multinomials with equal shares add up to a
 * multinomial, and binomials with equal rates to a binomial. Returns the replicates' rates in rising order, which
 * depend on the order of neither people nor kinds.
 */
export function bootstrapRates(people: Kind[][], replicates: number, seed: number): Float64Array {
  const { groups, kinds } = groupPeople(people);
  const uniform = seededUniform(seed);
  const groupOfPerson = Int32Array.from(groups.flatMap((group, at) => Array<number>(group.people).fill(at)));
  const drawnPeople = new Int32Array(groups.length);
  const drawnCells = new Float64Array(kinds.length);
  const rates = new Float64Array(replicates);

  for (let replicate = 0; replicate < replicates; replicate++) {
    drawPeople(uniform, groups, groupOfPerson, drawnPeople);
    drawnCells.fill(0);
    for (let at = 0; at < groups.length; at++) drawCells(uniform, groups[at]!, drawnPeople[at]!, drawnCells);
    let errors = 0;
    let trials = 0;
    for (let at = 0; at < kinds.length; at++) {
      const kind = kinds[at]!;
      const drawn = drawnCells[at]! * kind.trials;
      trials += drawn;
      errors += drawBinomial(uniform, drawn, kind.errors / kind.trials);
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

function drawCells(uniform: Uniform, { cells, kinds, shares }: Group, people: number, drawn: Float64Array): void {
  let draws = people * cells;
  for (let at = 0; draws > 0; at++) {
    const count = drawBinomial(uniform, draws, shares[at]!);
    drawn[kinds[at]!]! += count;
    draws -= count;
  }
}

function groupPeople(people: Kind[][]): { groups: Group[]; kinds: Kind[] } {
  const alike = groupInto(
    people.map((own) => own.toSorted((a, b) => a.count - b.count || a.trials - b.trials || a.errors - b.errors)),
    (own) => own.map(({ trials, errors, count }) => `${errors}/${trials}*${count}`).join(),
  );
  const kinds: Kind[] = [];
  const positions = new Map<string, number>();
  const positionOf = (kind: Kind): number => {
    const key = `${kind.errors}/${kind.trials}`;
    if (!positions.has(key)) positions.set(key, kinds.push(kind) - 1);
    return positions.get(key)!;
  };
  const groups = [...alike.keys()].sort().map((key): Group => {
    const members = alike.get(key)!;
    const own = members[0]!;
    const cells = sum(own.map((kind) => kind.count));
    let remaining = cells;
    const shares = own.map(({ count }) => count / ((remaining -= count) + count));
    return { people: members.length, cells, kinds: own.map(positionOf), shares };
  });
  return { groups, kinds };
}

import { memoize, partition } from "es-toolkit";
import { groupInto } from "@/lib/formats/group-into";
import { type Distribution, mixtureOf, sumDrawer, sumOf } from "./count-distribution";
import { drawBinomial } from "./draw-binomial";
import type { Uniform } from "./random";
import { sum } from "./rate";

/** `count` cells, each with `errors` in `trials`. For FAR a cell is a pair of people; for FRR a person has one. */
export interface Kind {
  trials: number;
  errors: number;
  count: number;
}

/** What is drawn for a person: a cell of some kind, or all the person's cells at once. */
export interface Lot {
  trials: number;
  drawErrors: (uniform: Uniform, lots: number) => number;
}

/** People whose draws can be pooled. Each draws `draws` lots. */
export interface Group {
  people: number;
  draws: number;
  /** Positions in the list of all lots, and each one's share of the draws that the earlier ones leave. */
  lots: number[];
  shares: number[];
}

/** People with the same kinds. */
interface Alike {
  people: number;
  kinds: Kind[];
}

const cellsOf = (kinds: Kind[]): number => sum(kinds.map(({ count }) => count));

const BY_RATE = { getCacheKey: ({ errors, trials }: Kind): string => `${errors}/${trials}` };

/** Groups and lots in an order that depends on that of neither people nor kinds. */
export function groupPeople(people: Kind[][]): { groups: Group[]; lots: Lot[] } {
  const byKinds = groupInto(
    people.map((own) => own.toSorted((a, b) => a.count - b.count || a.trials - b.trials || a.errors - b.errors)),
    (own) => own.map(({ trials, errors, count }) => `${errors}/${trials}*${count}`).join(),
  );
  const [whole, byCell] = partition(
    [...byKinds.keys()]
      .sort()
      .map((key): Alike => ({ people: byKinds.get(key)!.length, kinds: byKinds.get(key)![0]! })),
    isDrawnWhole,
  );
  const groups: Group[] = [];
  const lots: Lot[] = [];

  const binomialOf = memoize(
    ({ errors, trials }: Kind): Distribution =>
      sumOf(trials, { first: 0, masses: Float64Array.of((trials - errors) / trials, errors / trials) }),
    BY_RATE,
  );
  for (const [trials, members] of groupInto(whole, ({ kinds }) => cellsOf(kinds) * kinds[0]!.trials)) {
    const parts = members.map(({ people: weight, kinds }) => ({
      weight,
      ...sumOf(cellsOf(kinds), mixtureOf(kinds.map((kind) => ({ weight: kind.count, ...binomialOf(kind) })))),
    }));
    const size = sum(members.map((member) => member.people));
    groups.push({ people: size, draws: 1, lots: [lots.length], shares: [1] });
    lots.push({ trials, drawErrors: sumDrawer(mixtureOf(parts), size) });
  }

  const positionOf = memoize(
    ({ errors, trials }: Kind): number =>
      lots.push({ trials, drawErrors: (uniform, cells) => drawBinomial(uniform, cells * trials, errors / trials) }) - 1,
    BY_RATE,
  );
  for (const { people: size, kinds } of byCell) {
    let remaining = cellsOf(kinds);
    const shares = kinds.map(({ count }) => count / ((remaining -= count) + count));
    groups.push({ people: size, draws: cellsOf(kinds), lots: kinds.map(positionOf), shares });
  }
  return { groups, lots };
}

/**
 * Where a person's cells are of one size, every draw of them has the same trials, and the distribution of its errors can
 * be worked out beforehand. That takes time in proportion to their variance, and drawing cells in proportion to the kinds.
 */
function isDrawnWhole({ kinds }: Alike): boolean {
  const mean = sum(kinds.map(({ errors, count }) => errors * count)) / cellsOf(kinds);
  const variance = sum(kinds.map(({ errors, count }) => count * (errors + (errors - mean) * (errors - mean))));
  return kinds.every(({ trials }) => trials === kinds[0]!.trials) && variance <= 1000 * kinds.length;
}

// Each model draws a new crew, whose errors have exactly the stated rate in the population that it is drawn from.
import { randomBeta, randomGamma } from "d3-random";
import type { Uniform } from "@/lib/stats/random";
import { TRANSACTIONS } from "./cross-comparison";

/** Gives the chance that one transaction is an error. A mated one has its own person as the reference. */
type Crew = (probe: number, reference: number, transaction: number) => number;

export interface Model {
  rateName: "FAR" | "FRR";
  label: string;
  /** The true rate, by the size of the crew. */
  rate: (people: number) => number;
  draw: (people: number, rate: number, uniform: Uniform) => Crew;
  /** Whether the acceptance criterion applies. The others show where every bound gives way. */
  judged: boolean;
}

/** The crews of the standard's Table 1, with the FAR that each is meant to show. */
export const FAR_BY_CREW = new Map([
  [25, 0.01],
  [78, 0.001],
  [246, 0.0001],
]);

/** In every model, ten people come on the same days. */
export const dayOf = (person: number, visit: number) => Math.floor(person / 10) * TRANSACTIONS + visit;

const drawEach = (length: number, draw: () => number) => Float64Array.from({ length }, draw);

/** Chances of 1 − exp(−w), with gamma weights w whose scale gives them the mean `rate`. */
function gammaChances(count: number, shape: number, rate: number, uniform: Uniform) {
  const weight = randomGamma.source(uniform)(shape, (1 - rate) ** (-1 / shape) - 1);
  return drawEach(count, () => -Math.expm1(-weight()));
}

/** Chances whose beta distribution gives two transactions that share one this correlation. */
function betaChances(count: number, correlation: number, rate: number, uniform: Uniform) {
  const size = 1 / correlation - 1;
  return drawEach(count, randomBeta.source(uniform)(rate * size, (1 - rate) * size));
}

const far = (label: string, draw: Model["draw"]): Model => ({
  rateName: "FAR",
  label,
  rate: (people) => FAR_BY_CREW.get(people),
  draw,
  judged: true,
});

const frr = (label: string, rate: number, draw: Model["draw"], judged = true): Model => ({
  rateName: "FRR",
  label,
  rate: () => rate,
  draw,
  judged,
});

const independent: Model["draw"] = (_, rate) => () => rate;

const correlated = (correlation: number, rate: number): Model =>
  frr(
    `Beta-binomial people, correlation ${correlation}`,
    rate,
    (people, rate, uniform) => {
      const chances = betaChances(people, correlation, rate, uniform);
      return (person) => chances[person];
    },
    correlation <= 0.3,
  );

export const MODELS: Model[] = [
  far("Independent", independent),
  far("Easily matched references (gamma, shape 0.05)", (people, rate, uniform) => {
    const chances = gammaChances(people, 0.05, rate, uniform);
    return (_, reference) => chances[reference];
  }),
  far("Look-alike pairs that match 80 % of the time", (people, rate, uniform) => {
    const isAlike = new Uint8Array(people * people);
    for (let a = 0; a < people; a++)
      for (let b = 0; b < a; b++) if (uniform() < rate / 0.8) isAlike[a * people + b] = isAlike[b * people + a] = 1;
    return (probe, reference) => 0.8 * isAlike[probe * people + reference];
  }),
  far("People who match easily on either side (gamma, shape 0.05)", (people, rate, uniform) => {
    const chances = gammaChances(people, 0.05, 1 - Math.sqrt(1 - rate), uniform);
    return (probe, reference) => 1 - (1 - chances[probe]) * (1 - chances[reference]);
  }),
  far("Poor captures that match many (gamma, shape 0.02)", (people, rate, uniform) => {
    const chances = gammaChances(people * TRANSACTIONS, 0.02, rate, uniform);
    return (probe, _, transaction) => chances[probe * TRANSACTIONS + transaction];
  }),

  frr("Independent", 0.03, independent),
  correlated(0.1, 0.03),
  correlated(0.3, 0.03),
  correlated(0.3, 0.01),
  frr("One person in 20 fails 40 % of the time (correlation 0.25)", 0.03, (people, rate, uniform) => {
    const chances = drawEach(people, () => (uniform() < 0.05 ? 0.4 : (rate - 0.05 * 0.4) / 0.95));
    return (person) => chances[person];
  }),
  frr("Bad days that ten people share (correlation 0.1)", 0.03, (people, rate, uniform) => {
    const chances = betaChances(Math.ceil(people / 10) * TRANSACTIONS, 0.1, rate, uniform);
    return (person, _, visit) => chances[dayOf(person, visit)];
  }),
  correlated(0.6, 0.01),
];

import { range, sumBy } from "es-toolkit";
import { boundFar } from "@/lib/stats/far";
import { boundFrr } from "@/lib/stats/frr";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { seededUniform } from "@/lib/stats/random";
import { boundWithBadDays, type PersonDay } from "@/lib/stats/shared-days";
import type { BoundedRate } from "@/lib/stats/types";
import { verdictOf } from "@/lib/stats/verdict";
import { crossComparison, TRANSACTIONS } from "./cross-comparison";
import { dayOf, type Model, MODELS } from "./models";

export interface Cell {
  /** A position in `MODELS`. */
  model: number;
  people: number;
  campaigns: number;
  seed: number;
}

export interface Coverage extends Cell {
  meanRate: number;
  /** The campaigns in which each bound supported a claim equal to the true rate. */
  wrong: { binomial: number; bootstrap: number; verdict: number };
}

function simulateCampaign(model: Model, people: number, uniform: () => number): BoundedRate & { days: PersonDay[] } {
  const chance = model.draw(people, model.rate(people), uniform);
  const isError = (probe: number, reference: number, transaction: number) =>
    uniform() < chance(probe, reference, transaction);
  if (model.rateName === "FAR") return { ...boundFar(crossComparison(people, isError), DEFAULT_METHOD), days: [] };
  const visits = range(people).map((person) =>
    range(TRANSACTIONS).map((visit) => ({
      person,
      visit,
      day: dayOf(person, visit),
      errors: Number(isError(person, person, visit)),
      trials: 1,
    })),
  );
  const counts = visits.map((own) => ({ errors: sumBy(own, ({ errors }) => errors), transactions: [TRANSACTIONS] }));
  return { ...boundFrr(counts, DEFAULT_METHOD), days: visits.flat() };
}

/** Any claim below the true rate is false, and is supported no more often than one equal to it. */
export function simulateCell(cell: Cell): Coverage {
  const { people, campaigns, seed } = cell;
  const model = MODELS[cell.model];
  const uniform = seededUniform(seed + 1000 * cell.model + people);
  const wrong = { binomial: 0, bootstrap: 0, verdict: 0 };
  let rates = 0;
  for (let campaign = 0; campaign < campaigns; campaign++) {
    const { rate, bounds, upperBound, days } = simulateCampaign(model, people, uniform);
    const supports = (bound: number) => Number(verdictOf(rate, bound, model.rate(people)) === "supported");
    wrong.binomial += supports(bounds.binomial);
    wrong.bootstrap += supports(bounds.bootstrap);
    wrong.verdict +=
      supports(upperBound) && Number(boundWithBadDays(days, model.rate(people), DEFAULT_METHOD) === null);
    rates += rate;
  }
  return { ...cell, meanRate: rates / campaigns, wrong };
}

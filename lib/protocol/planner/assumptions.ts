import { z } from "zod";
import { planSchema, type Plan } from "../plan";
import { rateSchema } from "../profile";

const lossSchema = z.number("Enter a share from 0 to 90 %").min(0).max(0.9);

/** What the planner must know beyond the plan. */
export const assumptionsSchema = z.object({
  /** The rates that the vendor expects. Null means half of the claim. */
  far: rateSchema.nullable().default(null),
  frr: rateSchema.nullable().default(null),
  /** Shares of the people recruited. */
  dropOut: lossSchema.default(0.05),
  fte: lossSchema.default(0.01),
  /** The wanted chance of "supported". */
  chance: z.number("Enter a chance from 50 to 99.9 %").min(0.5).max(0.999).default(0.9),
  /** Null means the plan's. */
  transactions: planSchema.shape.transactions.unwrap().nullable().default(null),
});
export type Assumptions = z.infer<typeof assumptionsSchema>;

export function expectedRate(assumptions: Assumptions, rate: keyof Plan["claims"], claim: number): number {
  return assumptions[rate] ?? claim / 2;
}

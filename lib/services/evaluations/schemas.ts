import { z } from "zod";
import { parseRate, RATE_HINT } from "@/lib/formats/numbers";

const MOST_TARGETS = 20;

/** Spaces or semicolons part the rates, since one may hold a comma. */
function ratesIn(text: string): (number | null)[] {
  return text
    .replace(/\s+%/g, "%")
    .split(/,?[\s;]+/)
    .filter(Boolean)
    .map(parseRate);
}

/** Target FMRs, as they are typed. */
export const targetsSchema = z
  .string()
  .max(500, { abort: true })
  .refine((text) => !ratesIn(text).includes(null), `${RATE_HINT}, with spaces between several`)
  .refine((text) => ratesIn(text).length <= MOST_TARGETS, `Give at most ${MOST_TARGETS} rates`)
  .default("");

/** From the loosest to the strictest. */
export function targetsIn(text: string): number[] {
  return [...new Set(ratesIn(text).flatMap((rate) => rate ?? []))].sort((a, b) => b - a);
}

export const questionSchema = z.object({ threshold: z.number(), targets: targetsSchema });

import { z } from "zod";
import { parseRate, RATE_HINT } from "@/lib/formats/numbers";

const MOST_TARGETS = 20;

/** Target FMRs as they are typed, with spaces or semicolons between them, since a rate may hold a comma. */
export const targetsSchema = z
  .string()
  .max(500)
  .default("")
  .transform((text) =>
    text
      .replace(/\s+%/g, "%")
      .split(/,?[\s;]+/)
      .filter(Boolean)
      .map(parseRate),
  )
  .refine((rates) => !rates.includes(null), `${RATE_HINT}, with spaces between several`)
  .refine((rates) => rates.length <= MOST_TARGETS, `Give at most ${MOST_TARGETS} rates`)
  .transform((rates) => [...new Set(rates as number[])].sort((a, b) => b - a));

export const questionSchema = z.object({ threshold: z.number(), targets: targetsSchema });

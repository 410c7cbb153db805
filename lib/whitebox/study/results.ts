import { z } from "zod";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import { designSchema } from "./design";

const kind = z.enum(PERTURBATION_KINDS);
const count = z.number().int().min(0);
const interval = z.object({ low: z.number(), high: z.number() });

/** A row of Table 3. Scores are normalised by the matcher's `bounds`. */
const uncertainty = z.object({
  kind,
  u: z.number(),
  /** A constant matcher has no spread either, so u is never shown without these. */
  meanScore: z.number(),
  /** From the mean score of a template against itself. */
  drop: z.number(),
});

/** A point of Figure 7. */
const accuracyPoint = z.object({
  /** From 1. */
  level: count,
  tar: z.number(),
  trueAccepts: count,
  /** At 95 %. `intervalNote` says whether it takes in that the threshold rests on a few errors. */
  tarInterval: interval,
  /** Raw. Null where only rejecting everything keeps to the target. */
  threshold: z.number().nullable(),
  /** Reached, and never above the target. */
  far: z.number(),
  falseAccepts: count,
});

/** Counts in equal bins from 0 to 1 of the normalised score. */
const distribution = z.object({ genuine: z.array(count), impostor: z.array(count) });

const matcherResults = z.object({
  id: z.string(),
  name: z.string(),
  notes: z.array(z.string()),
  /**
   * The least and greatest raw score of the uncertainty experiment, which has identical and non-mated pairs for this
   * purpose. Without that experiment, of the other.
   */
  bounds: interval,
  uncertainty: z.array(uncertainty).nullable(),
  accuracy: z
    .object({
      unperturbed: accuracyPoint.omit({ level: true }),
      curves: z.array(z.object({ kind, points: z.array(accuracyPoint) })),
      /** Figure 6, at the realistic amounts. */
      distributions: z.object({ unperturbed: distribution, combined: distribution, distortion: distribution }),
    })
    .nullable(),
});
export type MatcherResults = z.infer<typeof matcherResults>;

/** Plain JSON, without a clock or a path, so that the same study always gives the same bytes. */
export const studyResultsSchema = z.object({
  /** As it ran: with a lab's own prints, no larger than they allow. */
  design: designSchema,
  prints: z.object({ synthetic: z.boolean(), name: z.string(), fingers: count, templates: count }),
  model: z.object({ name: z.string() }),
  matchers: z.array(matcherResults),
  /** What this size cannot resolve, and where the study departs from the paper. */
  notes: z.array(z.string()),
});
export type StudyResults = z.infer<typeof studyResultsSchema>;

import { z } from "zod";
import { ATTEMPT_KINDS } from "@/lib/formats/attempt";
import { normaliseInstance } from "@/lib/formats/words";
import { codeSchema, instantSchema, labelSchema, reasonSchema, signature } from "../text";

/** What a session, a step or a person says of some rows. Whatever is blank is left to each row. */
const said = {
  kind: z.enum(ATTEMPT_KINDS).nullable().default(null),
  instance: labelSchema.overwrite(normaliseInstance).default(""),
  transaction: labelSchema.default(""),
};

/** One transaction. It begins where the step before it ended, and `accepted` is what the evaluator saw, if they noted it. */
const stepSchema = z.strictObject({ end: instantSchema, ...said, accepted: z.boolean().nullable().default(null) });

/** Who really held a unit, and when. `end` is null while it is under way. */
export const heldSessionSchema = z
  .strictObject({
    subject: codeSchema,
    device: codeSchema,
    start: instantSchema,
    end: instantSchema.nullable(),
    ...said,
    steps: z.array(stepSchema).default([]),
  })
  .refine(({ start, end, steps }) => {
    const times = [start, ...steps.map((step) => step.end), ...(end ? [end] : [])].map(Date.parse);
    return times.every((time, at) => at === 0 || time >= times[at - 1]!);
  }, "Its start, its steps and its end must be in order of time");
export type HeldSession = z.infer<typeof heldSessionSchema>;

export const clockOffsetSchema = z.strictObject({
  device: codeSchema,
  /** On the unit's own clock. Null means from the beginning. */
  from: instantSchema.nullable().default(null),
  /** How far the unit's clock is ahead of the lab's. A unit that was reset may be decades behind. */
  aheadSeconds: z.number("Enter a number of seconds").min(-2e9).max(2e9),
  reason: reasonSchema,
});
export type ClockOffset = z.infer<typeof clockOffsetSchema>;

/** What a person made of waiting rows, which it names by the unit's own clock. Without a subject they are set aside. */
export const rowDecisionSchema = z.strictObject({
  device: codeSchema,
  times: z.array(instantSchema).min(1),
  subject: labelSchema.default(""),
  ...said,
  reason: reasonSchema,
  ...signature,
});
export type RowDecision = z.infer<typeof rowDecisionSchema>;

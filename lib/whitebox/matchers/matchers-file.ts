import { z } from "zod";
import { DAY_SECONDS } from "@/lib/formats/durations";
import { TEMPLATE_FORMATS } from "@/lib/whitebox/template";
import { BUILT_IN } from "./built-in/built-in-matcher";

const MAX_MATCHERS = 50;

const common = {
  id: z
    .string()
    .regex(/^[a-z0-9][a-z0-9._-]{0,39}$/, "Use up to 40 small letters, digits, points and hyphens")
    .refine((id) => id !== BUILT_IN.id, "That id belongs to the built-in matcher"),
  name: z.string().trim().min(1).max(80).optional(),
  notes: z.array(z.string().max(500)).max(10).default([]),
  environment: z.record(z.string().regex(/^[^=]+$/), z.string()).default({}),
  timeLimitSeconds: z.number().positive().max(DAY_SECONDS).default(60),
};

const word = z.string().min(1);
const AS_LIST = 'Give the program and its arguments as a list, such as ["./match", "--fast"]. No shell is used';

const entry = z.discriminatedUnion(
  "preset",
  [
    z.strictObject({
      ...common,
      preset: z.undefined().optional(),
      command: z.tuple([word], z.string(), AS_LIST),
      format: z.enum(TEMPLATE_FORMATS),
      scores: z.enum(["similarity", "distance"]).default("similarity"),
      failureScore: z.literal("none").optional(),
    }),
    z.strictObject({ ...common, preset: z.literal("bozorth3"), program: word.default("bozorth3") }),
    z.strictObject({
      ...common,
      preset: z.literal("sourceafis"),
      classpath: z.array(word, 'List the jars, such as ["sourceafis/*"]').min(1),
      program: word.default("java"),
    }),
  ],
  'A matcher is an object with a "command", or with the "preset" "bozorth3" or "sourceafis"',
);
export type MatcherEntry = z.output<typeof entry>;

export const matchersFileSchema = z.strictObject({
  matchers: z
    .array(entry, 'The file must be { "matchers": [ … ] }')
    .max(MAX_MATCHERS)
    .superRefine((matchers, context) => {
      for (const [at, { id }] of matchers.entries()) {
        if (matchers.findIndex((other) => other.id === id) < at)
          context.addIssue({ code: "custom", path: [at, "id"], message: `Two matchers have the id ${id}` });
      }
    }),
});

import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { ATTRIBUTES } from "./attributes";
import { crewMemberSchema } from "./crew-member";

const line = textSchema
  .trim()
  .normalize("NFC")
  .max(200)
  .regex(/^[^\p{Cc}]*$/u, "Leave out line breaks and tabs")
  .default("");

/** Kept apart from everything else, so that it can be erased. */
export const identitySchema = z.strictObject({ name: line, email: line, phone: line });
export type Identity = z.infer<typeof identitySchema>;

export const isAnonymous = ({ name, email, phone }: Identity): boolean => !name && !email && !phone;

/** What follows a person from one campaign to the next. Consent and preparation never do. */
export const traitsSchema = crewMemberSchema.pick(
  Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, true])) as Record<(typeof ATTRIBUTES)[number], true>,
);
export type Traits = z.infer<typeof traitsSchema>;

export const displayName = ({ name, email, phone }: Identity): string => name || email || phone;

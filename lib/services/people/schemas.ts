import { z } from "zod";
import { identitySchema, isAnonymous, traitsSchema } from "@/lib/protocol/person";
import { idSchema, versionSchema } from "@/lib/services/schemas";

/** Set once the user has seen a warning and chosen to go on. */
export const overrideSchema = z.boolean().default(false);

/** A file's addresses are taken as they are, but whoever types one can correct it. */
export const typedIdentitySchema = identitySchema.refine(({ email }) => /^$|^\S+@\S+$/.test(email), {
  path: ["email"],
  message: "Enter an address, such as name@example.org",
});

const knownIdentitySchema = typedIdentitySchema.refine((identity) => !isAnonymous(identity), {
  path: ["name"],
  message: "Enter a name",
});

export const createPersonSchema = z.object({
  identity: knownIdentitySchema,
  traits: traitsSchema,
  despiteDuplicate: overrideSchema,
});

export const personSchema = z.object({ personId: idSchema, version: versionSchema });

export const updatePersonSchema = personSchema.extend({ identity: knownIdentitySchema, traits: traitsSchema });

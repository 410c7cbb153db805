import { z } from "zod";
import { profileSchema } from "@/lib/protocol/profile";
import { versionSchema } from "@/lib/services/schemas";

/** The `id` in it is ignored: a copy gets its own, and an edit keeps the one it has. */
export const createProfileSchema = z.object({ profile: profileSchema });

export const removeProfileSchema = z.object({ profileId: profileSchema.shape.id, version: versionSchema });

export const updateProfileSchema = removeProfileSchema.extend({ profile: profileSchema });

import { z } from "zod";
import { ROLES } from "@/lib/platform/permissions";
import { idSchema, versionSchema } from "@/lib/services/schemas";

const passwordSchema = z.string().min(12, "Use at least 12 characters").max(1024);

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.unicodeEmail, "Enter an email address");

const accountSchema = z.object({
  name: z.string().trim().min(1, "Enter a name").max(200),
  email: emailSchema,
  password: passwordSchema,
});

export const setUpAdministratorSchema = accountSchema.extend({ token: z.string().max(200) });

export const createUserSchema = accountSchema.extend({ role: z.enum(ROLES) });

export const changeRoleSchema = z.object({ userId: idSchema, version: versionSchema, role: z.enum(ROLES) });

export const setUserActiveSchema = z.object({ userId: idSchema, version: versionSchema, active: z.boolean() });

export const changePasswordSchema = z.object({
  currentPassword: z.string().min(1, "Enter your current password").max(1024),
  newPassword: passwordSchema,
});

import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { ROLES } from "@/lib/platform/permissions";
import { idSchema, versionSchema } from "@/lib/services/schemas";

const passwordSchema = z.string().min(12, "Use at least 12 characters").max(1024);

export const emailSchema = textSchema
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.unicodeEmail, "Enter an email address");

const personSchema = z.object({ name: textSchema.trim().min(1, "Enter a name").max(200), email: emailSchema });

export const linkSchema = z.object({ token: z.string().max(200) });

export const choosePasswordSchema = linkSchema.extend({ password: passwordSchema });

export const setUpAdministratorSchema = personSchema.extend(choosePasswordSchema.shape);

export const inviteUserSchema = personSchema.extend({ role: z.enum(ROLES) });

export const userSchema = z.object({ userId: idSchema });

export const resetPasswordSchema = userSchema.extend({ clearSecondFactor: z.boolean().default(false) });

export const updateUserSchema = inviteUserSchema.partial().extend({ userId: idSchema, version: versionSchema });

export const setUserActiveSchema = z.object({ userId: idSchema, version: versionSchema, active: z.boolean() });

const ownPassword = z.string().min(1, "Enter your password").max(1024);

export const changePasswordSchema = z.object({ currentPassword: ownPassword, newPassword: passwordSchema });

export const ownPasswordSchema = z.object({ password: ownPassword });

export const keepSignInSchema = z.object({ keepSignInId: idSchema });

export const confirmSecondFactorSchema = keepSignInSchema.extend({
  code: z.string().min(1, "Enter the code").max(100),
});

export const requireSecondFactorSchema = z.object({ required: z.boolean() });

import { z } from "zod";
import { labSchema } from "@/lib/protocol/particulars";
import { reasonSchema } from "@/lib/protocol/text";
import { versionSchema } from "@/lib/services/schemas";

/** At four bytes a pixel, even a logo that does not compress stays within `MOST_LOGO_BYTES`. */
export const LOGO_LIMITS = { pixels: 120_000, side: 1200 };

export const updateLabSchema = z.object({
  version: versionSchema,
  lab: labSchema,
  // A report's number also names its files.
  reportPrefix: z
    .string()
    .trim()
    .max(20)
    .regex(/^[A-Za-z0-9]+([-._][A-Za-z0-9]+)*$/, "Use letters and digits, joined by - . or _, such as TR or ACME-BIO"),
});

export const setSelfApprovalSchema = z.object({ allowSelfApproval: z.boolean(), reason: reasonSchema });

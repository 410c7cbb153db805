import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { narrativeSchema } from "@/lib/protocol/particulars";
import { reasonSchema } from "@/lib/protocol/text";
import { REPORT_FORMAT_NAMES } from "@/lib/report/formats";
import { idSchema, inCampaignSchema } from "@/lib/services/schemas";
import { ownPasswordSchema } from "@/lib/services/users/schemas";

/** Goes on after the warning that a word is part of a crew member's name. */
const notAName = z.boolean().default(false);

export const updateNarrativeSchema = inCampaignSchema.extend({
  /** 0 where none has been written. */
  version: z.int().min(0),
  narrative: narrativeSchema,
  notAName,
});

/** `correction` says why the issued report is to be replaced. */
export const submitReportSchema = inCampaignSchema.extend({
  correction: textSchema.trim().max(2000).default(""),
  notAName,
});

export const submissionSchema = inCampaignSchema.extend({ submissionId: idSchema });

export const returnReportSchema = submissionSchema.extend({ reason: reasonSchema, notAName });

export const approveReportSchema = submissionSchema.extend({
  ...ownPasswordSchema.shape,
});

export const commentSchema = inCampaignSchema.extend({
  text: textSchema.trim().min(1, "Write a comment").max(5000),
  notAName,
});

export const exportDraftSchema = inCampaignSchema.extend({
  format: z.enum(REPORT_FORMAT_NAMES).default("pdf"),
  /** Without it, the draft is of the campaign as it is now. */
  submissionId: idSchema.optional(),
});

export const ISSUED_FILES = [...REPORT_FORMAT_NAMES, "bundle"] as const;
export type IssuedFile = (typeof ISSUED_FILES)[number];

export const downloadIssuedSchema = inCampaignSchema.extend({
  revision: z.int32().min(1),
  file: z.enum(ISSUED_FILES),
});

import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { exclusionSchema, isAutomatic, observationSchema } from "@/lib/protocol/campaign";
import { clockOffsetSchema, rowDecisionSchema } from "@/lib/protocol/placing/records";
import { codeSchema, reasonSchema } from "@/lib/protocol/text";
import { idSchema, inCampaignSchema } from "@/lib/services/schemas";

/** A transaction must have one of the chosen values in each of these. The page offers the facets with their counts. */
export const LOG_IDS = ["subject", "instance", "transaction"] as const;
export const LOG_FACETS = ["kind", "device", "outcome", "status"] as const;
export type LogField = (typeof LOG_IDS)[number] | (typeof LOG_FACETS)[number];

export const LOG_SORTS = ["time", "subject", "transaction", "attempts", "status"] as const;
export type LogSort = (typeof LOG_SORTS)[number];
/** With "-" before it, descending. */
export const LOG_ORDERS = LOG_SORTS.flatMap((sort) => [sort, `-${sort}` as const]);

export const logFilterSchema = z.object({
  chosen: z.partialRecord(z.enum([...LOG_IDS, ...LOG_FACETS]), z.array(textSchema.max(500)).max(1000)).default({}),
  /** Part of a subject's code, an instance or a file's name. */
  search: textSchema.trim().max(200).default(""),
  sort: z.enum(LOG_ORDERS).default("time"),
});
export type LogFilter = z.infer<typeof logFilterSchema>;

export const logQuerySchema = logFilterSchema.extend({
  page: z.int().default(1),
  pageSize: z.int().min(1).max(1000).optional(),
});
export type LogQuery = z.infer<typeof logQuerySchema>;

export const excludeTransactionSchema = inCampaignSchema.extend(exclusionSchema.omit({ by: true, at: true }).shape);

export const restoreTransactionSchema = inCampaignSchema.extend({ exclusionId: idSchema, reason: reasonSchema });

export const recordObservationSchema = inCampaignSchema.extend({
  ...observationSchema.shape,
  kind: observationSchema.shape.kind.refine((kind) => !isAutomatic(kind), "The app records this kind itself"),
  /** In the campaign's zone, unless it has an offset. */
  at: z.string().max(50),
});

export const removeObservationSchema = inCampaignSchema.extend({ observationId: idSchema, reason: reasonSchema });

export const setClockOffsetSchema = inCampaignSchema.extend({
  ...clockOffsetSchema.shape,
  /** As the unit's clock showed it, in the campaign's zone unless it has an offset. Blank means from the beginning. */
  from: z.string().max(50).default(""),
});

export const removeClockOffsetSchema = inCampaignSchema.extend({ offsetId: idSchema, reason: reasonSchema });

const decided = rowDecisionSchema.shape;

export const setRowsAsideSchema = inCampaignSchema.extend({
  device: decided.device,
  times: decided.times.max(5000),
  reason: reasonSchema,
});

export const assignRowsSchema = setRowsAsideSchema.extend({
  subject: codeSchema,
  kind: decided.kind.unwrap().unwrap(),
  instance: decided.instance,
  transaction: decided.transaction,
});

export const undoRowDecisionSchema = inCampaignSchema.extend({ decisionId: idSchema, reason: reasonSchema });

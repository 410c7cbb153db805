import { z } from "zod";
import { type LogRow, OUTCOMES, transactionKey } from "@/lib/formats/attempt";
import { textSchema } from "@/lib/formats/text-schema";
import type { CrewMember } from "./crew-member";
import { clockOffsetSchema, heldSessionSchema, rowDecisionSchema } from "./placing/records";
import type { Plan } from "./plan";
import { codeSchema, instantSchema, labelSchema, proseSchema, reasonSchema, signature } from "./text";

/** One phone. Its serial number is what the device log calls it. */
export const deviceUnitSchema = z.strictObject({
  serial: codeSchema,
  /** Blank means the ToE's. */
  build: labelSchema.default(""),
  events: z
    .array(
      z.strictObject({
        date: z.iso.date(),
        kind: z.enum(["fault", "update", "replacement", "retired"]),
        note: proseSchema,
      }),
    )
    .max(1000)
    .default([]),
});
export type DeviceUnit = z.infer<typeof deviceUnitSchema>;

/** How a session may differ from the plan's conditions. The list is fixed, so that results can be grouped by it. */
export const CONDITION_LABELS = {
  "dim-light": "Dim light",
  "bright-light": "Bright light",
  noise: "Noise",
  "wet-skin": "Wet skin",
  "dry-skin": "Dry skin",
  moving: "Walking or moving",
  conditions: "Other conditions",
} as const;

/** What an evaluator saw and no device logs. */
export const OBSERVATION_LABELS = {
  "help-given": "The evaluator stepped in",
  disengaged: "Disengaged between transactions",
  "not-disengaged": "Did not disengage between transactions",
  "selfie-stick": "Used a selfie stick or other aid",
  eyewear: "Wore glasses or lenses",
  ...CONDITION_LABELS,
  incident: "Incident",
  override: "A booking rule was set aside",
  correction: "A station entry was corrected",
} as const;

/** These record what was done in the app, so nobody enters or removes one by hand. */
export function isAutomatic(kind: string): boolean {
  return kind === "override" || kind === "correction";
}

export const observationSchema = z.strictObject({
  subject: codeSchema,
  at: instantSchema,
  kind: z.enum(Object.keys(OBSERVATION_LABELS) as (keyof typeof OBSERVATION_LABELS)[]),
  note: proseSchema,
});
export type Observation = z.infer<typeof observationSchema>;

/** An attempt as an evaluator recorded it at the station, for a device that keeps no log. */
export const stationEntrySchema = z.strictObject({
  at: instantSchema,
  device: labelSchema,
  build: labelSchema,
  subject: codeSchema,
  instance: labelSchema,
  kind: z.enum(["enrol", "practice", "mated"]),
  transaction: codeSchema,
  attempt: z.int().min(1).max(1_000_000),
  outcome: z.enum(OUTCOMES),
  durationMs: z.number().min(0).nullable(),
});
export type StationEntry = z.infer<typeof stationEntrySchema>;

/** A mated or non-mated transaction that an evaluator set aside, with its scores. */
export const exclusionSchema = z.strictObject({
  subject: codeSchema,
  instance: labelSchema,
  transaction: textSchema.min(1).max(500),
  reason: reasonSchema,
  ...signature,
});
export type Exclusion = z.infer<typeof exclusionSchema>;

export const amendmentSchema = z.strictObject({
  changes: z.array(z.strictObject({ field: z.string(), from: z.string(), to: z.string() })).min(1),
  reason: reasonSchema,
  ...signature,
});
export type Amendment = z.infer<typeof amendmentSchema>;

export const justificationSchema = z.strictObject({
  code: codeSchema,
  text: proseSchema.unwrap().min(1),
  ...signature,
});
export type Justification = z.infer<typeof justificationSchema>;

function distinct<Item>(
  item: z.ZodType<Item>,
  keyOf: (item: Item) => string,
): z.ZodDefault<z.ZodArray<z.ZodType<Item>>> {
  return z
    .array(item)
    .refine((items) => new Set(items.map(keyOf)).size === items.length, "One entry is listed twice")
    .default([]);
}

/** A campaign's records, other than its plan, crew, log and scores. */
export const recordsSchema = z.strictObject({
  /** Made-up data, which every page and report must say. */
  synthetic: z.boolean().default(false),
  /** When collection began. From then on a change of the plan is an amendment. */
  frozenAt: instantSchema.nullable().default(null),
  /** The campaign opened with a pilot: whatever was logged before `frozenAt` does not count. */
  piloted: z.boolean().default(false),
  devices: distinct(deviceUnitSchema, ({ serial }) => serial),
  entries: distinct(stationEntrySchema, (entry) => transactionKey(entry, `${entry.kind} ${entry.attempt}`)),
  sessions: z.array(heldSessionSchema).default([]),
  clockOffsets: distinct(clockOffsetSchema, ({ device, from }) => `${from && Date.parse(from)} ${device}`),
  rowDecisions: z.array(rowDecisionSchema).default([]),
  observations: z.array(observationSchema).default([]),
  exclusions: distinct(exclusionSchema, (exclusion) => transactionKey(exclusion, "")),
  amendments: z.array(amendmentSchema).default([]),
  justifications: distinct(justificationSchema, ({ code }) => code),
});
export type CampaignRecords = z.infer<typeof recordsSchema>;

/** With the score tables, every input of `evaluate`. Plain JSON. */
export interface Campaign extends CampaignRecords {
  plan: Plan;
  crew: CrewMember[];
  /** The rows of every log file, overlaps included. */
  log: LogRow[];
}

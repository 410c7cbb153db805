import { z } from "zod";
import { labelSchema, proseSchema } from "./text";

const choice = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.enum(values).nullable().default(null);
const label = labelSchema.default("");

/** The Target of Evaluation (clauses 4 and 5.1). Its modality, threshold and time limits are fields of the plan. */
export const toeSchema = z.strictObject({
  vendor: label,
  product: label,
  hardware: label,
  operatingSystem: label,
  /** The build that the device log is checked against. */
  firmware: label,
  algorithm: label,
  sdk: label,
  fingers: choice(["one", "several"]),
  eyes: choice(["one", "both"]),
  light: choice(["near-infrared", "visible"]),
  speech: choice(["text-dependent", "text-independent"]),
  sensorType: choice(["embedded", "dedicated"]),
  sensorModel: label,
  sensorPlace: label,
  authentication: choice(["explicit", "passive"]),
  capture: proseSchema,
  transaction: proseSchema,
  ftaPolicy: proseSchema,
  adaptsReferences: z.boolean().nullable().default(null),
  adaptationEmulation: proseSchema,
  customisation: proseSchema,
  /** A phone usually holds one person's references (4.4), and the crew comes back on later days. */
  referenceStorage: choice(["restored", "held-on-unit", "enrolled-each-visit"]),
  unitCapacity: z.int().min(1).max(100_000).nullable().default(null),
  equivalentDevices: proseSchema,
});
export type Toe = z.infer<typeof toeSchema>;

/** Where and how the crew is tested (5.2.3, 6.1). */
export const conditionsSchema = z.strictObject({
  party: choice(["in-house", "third-party"]),
  place: proseSchema,
  light: proseSchema,
  noise: proseSchema,
  posture: proseSchema,
  devicePosition: proseSchema,
  selfieStick: z.boolean().default(false),
  training: proseSchema,
  instructions: proseSchema,
  /** What a subject does between two transactions on one day (5.2.2.1). */
  disengagement: proseSchema,
  harness: proseSchema,
  /** The lab's own statement (5.1), which nothing here can check. */
  followsParts1And2: z.boolean().default(false),
});
export type Conditions = z.infer<typeof conditionsSchema>;

export function takesSeveralAtOnce({ modality, toe }: { modality: string; toe: Toe }): boolean {
  return modality === "iris" ? toe.eyes === "both" : modality === "fingerprint" && toe.fingers === "several";
}

export function isVisibleIris({ modality, toe }: { modality: string; toe: Toe }): boolean {
  return modality === "iris" && toe.light === "visible";
}

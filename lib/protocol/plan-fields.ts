import unset from "es-toolkit/compat/unset";
import { type Plan, planSchema } from "./plan";
import type { Conditions, Toe } from "./toe";

export type PlanPath =
  | Exclude<keyof Plan, "toe" | "conditions" | "claims">
  | `claims.${keyof Plan["claims"]}`
  | `toe.${keyof Toe}`
  | `conditions.${keyof Conditions}`;

type Context = Pick<Plan, "modality" | "toe">;

export interface PlanField {
  label: string;
  /** Whether this plan has such a thing. Always, if absent. */
  applies?: (plan: Context) => boolean;
  /** The clause by which the report must state it. */
  requiredBy?: string;
}

const is = (modality: Plan["modality"]) => (plan: Context) => plan.modality === modality;

/** One list for forms, amendments, findings and the report. */
export const PLAN_FIELDS: Record<PlanPath, PlanField> = {
  name: { label: "Name" },
  profile: { label: "Profile" },
  timeZone: { label: "Time zone" },
  modality: { label: "Modality" },
  threshold: { label: "Threshold" },
  scoreDirection: { label: "Score direction" },
  maxAttempts: { label: "Attempts in a transaction" },
  countBy: { label: "Counting by" },
  "claims.far": { label: "FAR claim" },
  "claims.frr": { label: "FRR claim" },
  attestedFar: { label: "Self-attested FAR" },
  attestedFrr: { label: "Self-attested FRR" },
  seed: { label: "Bootstrap seed" },
  offlineOnly: { label: "Offline scores alone" },
  oneWay: { label: "One-way cross-comparison" },
  mismatchTolerance: { label: "Tolerated share of online and offline mismatches" },
  timeLimitMs: { label: "Time limit of an attempt" },
  enrolmentAttempts: { label: "Attempts in an enrolment" },
  enrolmentTimeLimitMs: { label: "Time limit of an enrolment attempt" },
  people: { label: "Planned people" },
  instances: {
    label: "Instances of each person",
    applies: ({ modality }) => modality === "fingerprint" || modality === "iris",
  },
  transactions: { label: "Mated transactions of each subject" },
  market: { label: "Target market" },

  "toe.vendor": { label: "Vendor", requiredBy: "5.1" },
  "toe.product": { label: "Product", requiredBy: "5.1" },
  "toe.hardware": { label: "Hardware version", requiredBy: "5.1" },
  "toe.operatingSystem": { label: "Operating system version", requiredBy: "5.1" },
  "toe.firmware": { label: "Firmware build", requiredBy: "5.1" },
  "toe.algorithm": { label: "Algorithm version", requiredBy: "5.1" },
  "toe.sdk": { label: "SDK version", requiredBy: "5.1" },
  "toe.fingers": { label: "Fingers taken at once", applies: is("fingerprint"), requiredBy: "6.1.4.1" },
  "toe.eyes": { label: "Eyes taken at once", applies: is("iris"), requiredBy: "6.1.4.3" },
  "toe.light": { label: "Iris illumination", applies: is("iris"), requiredBy: "6.1.4.3" },
  "toe.speech": { label: "Speech mode", applies: is("voice"), requiredBy: "6.1.4.4" },
  "toe.sensorType": { label: "Sensor type", requiredBy: "4.2" },
  "toe.sensorModel": { label: "Sensor model", requiredBy: "4.2" },
  "toe.sensorPlace": { label: "Sensor's place on the device", requiredBy: "4.2" },
  "toe.authentication": { label: "Authentication", requiredBy: "4.1" },
  "toe.capture": { label: "What a capture is", requiredBy: "4.1" },
  "toe.transaction": { label: "What a transaction is", requiredBy: "5.2.2.2" },
  "toe.ftaPolicy": { label: "Failure-to-acquire policy", requiredBy: "4.1" },
  "toe.adaptsReferences": { label: "Reference adaptation", requiredBy: "4.5" },
  "toe.adaptationEmulation": {
    label: "How adaptation was emulated",
    applies: ({ toe }) => toe.adaptsReferences === true,
    requiredBy: "4.5",
  },
  "toe.customisation": { label: "What was customised for the test", requiredBy: "5.1" },
  "toe.referenceStorage": { label: "How references are kept", requiredBy: "4.4" },
  "toe.unitCapacity": {
    label: "People whose references one unit holds",
    applies: ({ toe }) => toe.referenceStorage === "held-on-unit",
    requiredBy: "4.4",
  },
  "toe.equivalentDevices": { label: "Equivalent devices, and why" },

  "conditions.party": { label: "Kind of evaluation", requiredBy: "5.1" },
  "conditions.place": { label: "Place", requiredBy: "4.3" },
  "conditions.light": { label: "Light", requiredBy: "4.3" },
  "conditions.noise": { label: "Noise", requiredBy: "4.3" },
  "conditions.posture": { label: "Posture", requiredBy: "5.2.3" },
  "conditions.devicePosition": {
    label: "Device's position and orientation",
    applies: is("voice"),
    requiredBy: "6.1.4.4",
  },
  "conditions.selfieStick": { label: "Selfie stick or other aid", applies: is("face") },
  "conditions.training": { label: "Training allowed", requiredBy: "6.1.1" },
  "conditions.instructions": { label: "Instructions to the crew", requiredBy: "6.1.1" },
  "conditions.disengagement": { label: "Activity between same-day transactions" },
  "conditions.harness": { label: "Offline harness", requiredBy: "5.2.2.2" },
  "conditions.followsParts1And2": { label: "Statement that ISO/IEC 19795-1 and 19795-2 were followed" },
};

export const PLAN_PATHS = Object.keys(PLAN_FIELDS) as PlanPath[];

export function valueAt(plan: Plan, path: PlanPath): unknown {
  return path.split(".").reduce<unknown>((value, key) => (value as Record<string, unknown>)[key], plan);
}

export function isUnset(plan: Plan, path: PlanPath): boolean {
  return valueAt(plan, path) === "" || valueAt(plan, path) === null;
}

export function fieldApplies(plan: Context, path: PlanPath): boolean {
  return PLAN_FIELDS[path].applies?.(plan) ?? true;
}

/** What the report must state and the plan does not yet. */
function unrecordedFields(plan: Plan): PlanPath[] {
  return PLAN_PATHS.filter((path) => PLAN_FIELDS[path].requiredBy && fieldApplies(plan, path) && isUnset(plan, path));
}

/** Empties what the plan has no use for, such as the fingers of a face test, since no form would show it again. */
export function withoutInapplicable(plan: Plan): Plan {
  const cleared = structuredClone(plan);
  for (const path of PLAN_PATHS) if (!fieldApplies(plan, path)) unset(cleared, path);
  return planSchema.parse(cleared);
}

/** With the lab's statement, which is a tick and so is never blank. */
export function lackingFields(plan: Plan): PlanPath[] {
  return [
    ...unrecordedFields(plan),
    ...(plan.conditions.followsParts1And2 ? [] : (["conditions.followsParts1And2"] as const)),
  ];
}

import { type Plan, planSchema } from "../plan";
import { DEFAULT_PROFILE } from "../profiles";
import { type Conditions, conditionsSchema, type Toe, toeSchema } from "../toe";

export const SYNTHETIC_TOE: Toe = toeSchema.parse({
  vendor: "Synthetic vendor",
  product: "Synthetic phone",
  hardware: "Revision B",
  operatingSystem: "Synthetic OS 15",
  firmware: "FW-2.4.1",
  algorithm: "Matcher 7.2",
  sdk: "SDK 7.2.0",
  fingers: "one",
  sensorType: "dedicated",
  sensorModel: "Synthetic optical sensor",
  sensorPlace: "Under the display",
  authentication: "explicit",
  capture: "One touch of the sensor.",
  transaction: "Up to three touches to unlock the phone.",
  ftaPolicy: "A touch that gives no usable image uses up an attempt.",
  adaptsReferences: false,
  customisation: "The test build logs each attempt and exports its templates.",
  referenceStorage: "restored",
});

export const SYNTHETIC_CONDITIONS: Conditions = conditionsSchema.parse({
  party: "third-party",
  place: "An indoor test room.",
  light: "Office lighting, about 400 lx.",
  noise: "Quiet.",
  posture: "Seated, with the phone held in the hand.",
  training: "One practice transaction after enrolment.",
  instructions: "Unlock the phone as you would your own. Do your best, and follow what the screen says.",
  disengagement: "The subject puts the phone down and leaves the room for five minutes.",
  harness: "The vendor's SDK compares each exported probe with every reference.",
  followsParts1And2: true,
});

export const SYNTHETIC_PLAN: Plan = planSchema.parse({
  name: "Synthetic demo: fingerprint, 246 people",
  profile: DEFAULT_PROFILE,
  timeZone: "Europe/Berlin",
  modality: "fingerprint",
  threshold: 40,
  scoreDirection: "similarity",
  maxAttempts: 3,
  timeLimitMs: 2000,
  countBy: "person",
  claims: { far: 0.0001, frr: 0.03 },
  people: 246,
  instances: ["right-index"],
  market: [
    { attribute: "age", group: "18–30", share: 0.3 },
    { attribute: "age", group: "31–50", share: 0.4 },
    { attribute: "age", group: "51+", share: 0.3 },
  ],
  toe: SYNTHETIC_TOE,
  conditions: SYNTHETIC_CONDITIONS,
});

import { isEqual } from "es-toolkit";
import { formatCount } from "@/lib/formats/numbers";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import type { Modality } from "./modality";
import type { Profile } from "./profile";

export const DEFAULT_PROFILE: Profile = {
  id: "iso-19795-9",
  name: "ISO/IEC TS 19795-9",
  source: "ISO/IEC TS 19795-9:2019. The lab enters the claims.",
  unchecked:
    "The standard after clause 6.1.4.4, and ISO/IEC 19795-1. The clustered bound is Upperbound's own addition.",
  claims: { far: null, frr: null },
  confidence: DEFAULT_METHOD.confidence,
  decidingBounds: DEFAULT_METHOD.decidingBounds,
  replicates: DEFAULT_METHOD.replicates,
  transactionCap: 5,
  independentTransactions: DEFAULT_METHOD.independentTransactions,
  countBy: DEFAULT_METHOD.countBy,
  gap: { size: 24, unit: "hours" },
  timeLimitMs: 0,
  leastSubjects: null,
  leastPeople: null,
  leastAge: null,
  needsComparisonCount: false,
  enrolmentTries: null,
  groupFrrLimit: null,
  quotas: [],
};

const REST_IS_ISO = "Figures that the source does not give are those of the ISO/IEC TS 19795-9 profile.";

const quotas = (attribute: "age" | "skinTone", groups: string[]): Profile["quotas"] =>
  groups.map((group) => ({ attribute, group, least: 0.25, most: 0.4 }));

const FIDO: Profile = {
  ...DEFAULT_PROFILE,
  source: "A digest of the FIDO Biometrics Requirements, v4.1 and v5.0.",
  unchecked:
    "No figure was checked against FIDO's own text. That the Rule of 3 counts subjects for FRR is an inference.",
  confidence: 0.8,
  decidingBounds: ["ruleOfThree", "bootstrap"],
  transactionCap: 10,
  independentTransactions: 1,
  countBy: "instance",
  gap: { size: 0, unit: "hours" },
  timeLimitMs: 30_000,
  leastAge: 18,
  enrolmentTries: 3,
  quotas: [...quotas("age", ["18–30", "31–50", "51+"]), ...quotas("skinTone", ["1–3", "4–6", "7–10"])],
};

const FIDO_PLUS: Profile = {
  ...FIDO,
  id: "fido-biolevel-1-2-plus",
  name: "FIDO BioLevel 1+ and 2+",
  claims: { far: 0.0001, frr: 0.05 },
  leastSubjects: 245,
  leastPeople: 123,
};

function windowsHello(id: string, sensor: string, far: number, frr: number): Profile {
  return {
    ...DEFAULT_PROFILE,
    id: `windows-hello-${id}`,
    name: `Windows Hello, ${sensor}`,
    source: "Microsoft's page of Windows Hello biometric requirements.",
    unchecked: `The confidence of 96 % is that of the page's worked example. ${REST_IS_ISO}`,
    claims: { far, frr },
    confidence: 0.96,
    needsComparisonCount: true,
  };
}

function bsi(odds: number, crew: number): Profile {
  return {
    ...DEFAULT_PROFILE,
    id: `bsi-tr-03166-${odds}`,
    name: `BSI TR-03166, FAR 1:${formatCount(odds)}`,
    source: "BSI TR-03166 v1.1 and its evaluation guidance.",
    unchecked: `Only FAR, crew size and confidence are taken from it. ${REST_IS_ISO}`,
    claims: { far: 1 / odds, frr: null },
    confidence: 0.9,
    leastSubjects: crew,
  };
}

/** They cover accuracy only: presentation attack testing is outside the standard. */
export const SHIPPED_PROFILES: Profile[] = [
  DEFAULT_PROFILE,
  {
    ...FIDO,
    id: "fido-biolevel-1-2",
    name: "FIDO BioLevel 1 and 2",
    claims: { far: 0.01, frr: 0.07 },
    leastSubjects: 25,
  },
  FIDO_PLUS,
  {
    ...FIDO_PLUS,
    id: "fido-biolevel-1-2-plus-groups",
    name: "FIDO BioLevel 1+ and 2+ with the optional group limit",
    groupFrrLimit: 0.06,
  },
  {
    ...DEFAULT_PROFILE,
    id: "android-cdd",
    name: "Android CDD 7.3.10",
    source: "The Android 11 Compatibility Definition, 7.3.10. Its FRR of 10 % and latency of 1 s are recommendations.",
    unchecked: `Later Android versions. It states no confidence level, and its latency is not set as a time limit. ${REST_IS_ISO}`,
    claims: { far: 0.00002, frr: 0.1 },
  },
  windowsHello("face", "face", 0.00001, 0.05),
  windowsHello("large-sensor", "large fingerprint sensor", 0.00001, 0.1),
  windowsHello("small-sensor", "small or swipe fingerprint sensor", 0.00002, 0.1),
  {
    ...DEFAULT_PROFILE,
    id: "common-criteria",
    name: "Common Criteria biometric module 2.0",
    source: "The Common Criteria PP-Module for biometric enrolment and verification, version 2.0.",
    unchecked: `It asks for 80 % confidence. Its worked example is two-sided, which is read as 90 % one-sided. ${REST_IS_ISO}`,
    claims: { far: 0.0001, frr: 0.05 },
    confidence: 0.9,
    transactionCap: 1,
    independentTransactions: 1,
  },
  bsi(10_000, 245),
  bsi(33_333, 448),
  bsi(333_333, 1415),
];

/** Windows Hello sets other figures for each modality. The other schemes have one set for all. */
export function modalityOf({ id }: Profile): Modality | null {
  if (!id.startsWith("windows-hello-")) return null;
  return id.endsWith("-face") ? "face" : "fingerprint";
}

const figuresOf = ({ id, name, source, unchecked, ...figures }: Profile): object => figures;

/** A report names its profile, so other figures may not pass under the name of a shipped one. */
export function truthfullyNamed(profile: Profile): Profile {
  const shipped = SHIPPED_PROFILES.find(({ name }) => name.toLowerCase() === profile.name.toLowerCase());
  if (!shipped || isEqual(figuresOf(shipped), figuresOf(profile))) return profile;
  return { ...profile, name: `${profile.name}, with altered figures` };
}

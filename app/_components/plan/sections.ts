import type { PlanPath } from "@/lib/protocol/plan-fields";

export interface Section {
  title: string;
  description: string;
  /** The fields of one row stand side by side. */
  rows: PlanPath[][];
}

export const pathsOf = (sections: Section[]): PlanPath[] => sections.flatMap(({ rows }) => rows.flat());

export const PLAN_SECTIONS: Section[] = [
  {
    title: "Campaign",
    description: "What is tested, and to which scheme. The campaign keeps its own copy of the profile.",
    rows: [["name"], ["profile"], ["modality", "timeZone"]],
  },
  {
    title: "Matcher",
    description: "How the device turns scores into a decision. An attempt over its time limit fails.",
    rows: [
      ["threshold", "maxAttempts"],
      ["scoreDirection"],
      ["timeLimitMs"],
      ["enrolmentAttempts", "enrolmentTimeLimitMs"],
    ],
  },
  {
    title: "Claims",
    description:
      "The highest error rates that the vendor claims. A rate without a claim is measured, but gets no verdict.",
    rows: [
      ["claims.far", "claims.frr"],
      ["attestedFar", "attestedFrr"],
    ],
  },
  {
    title: "Crew",
    description: "Who to recruit, and what each gives. The planner works out how many are needed.",
    rows: [["people", "transactions"], ["instances"], ["market"]],
  },
  {
    title: "Evidence",
    description: "What the verdicts rest on. The report states each choice.",
    rows: [["countBy"], ["offlineOnly"], ["oneWay"], ["mismatchTolerance", "seed"]],
  },
];

export const TOE_SECTIONS: Section[] = [
  {
    title: "Product",
    description: "The results hold for these versions alone.",
    rows: [
      ["toe.vendor", "toe.product"],
      ["toe.hardware", "toe.operatingSystem"],
      ["toe.firmware"],
      ["toe.algorithm", "toe.sdk"],
      ["toe.equivalentDevices"],
    ],
  },
  {
    title: "Sensor",
    description: "What takes the sample. The modality is set in the plan.",
    rows: [
      ["toe.fingers", "toe.eyes", "toe.light", "toe.speech"],
      ["toe.sensorType", "toe.authentication"],
      ["toe.sensorModel", "toe.sensorPlace"],
    ],
  },
  {
    title: "Behaviour",
    description: "What the device does with a presentation. Its threshold and time limits are set in the plan.",
    rows: [
      ["toe.capture"],
      ["toe.transaction"],
      ["toe.ftaPolicy"],
      ["toe.adaptsReferences"],
      ["toe.adaptationEmulation"],
    ],
  },
  {
    title: "Test set-up",
    description: "Where the device under test differs from the one on sale.",
    rows: [["toe.customisation"], ["toe.referenceStorage"], ["toe.unitCapacity"], ["conditions.harness"]],
  },
  {
    title: "Conditions",
    description: "The results are a baseline for these conditions, and say nothing of others.",
    rows: [
      ["conditions.place", "conditions.light"],
      ["conditions.noise", "conditions.posture"],
      ["conditions.devicePosition"],
      ["conditions.selfieStick"],
    ],
  },
  {
    title: "Conduct",
    description: "How the lab runs the sessions.",
    rows: [
      ["conditions.party"],
      ["conditions.training", "conditions.instructions"],
      ["conditions.disengagement"],
      ["conditions.followsParts1And2"],
    ],
  },
];

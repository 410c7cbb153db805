import { compareText } from "@/lib/formats/comparison";
import type { DeviceUnit } from "@/lib/protocol/campaign";
import type { ScoreDirection } from "@/lib/stats/types";
import { facts, heading, labWords, paragraph, table } from "../blocks";
import { NOT_RECORDED } from "../labels";
import type { Block, ReportInput, Section } from "../model";
import { milliseconds } from "../phrases";
import { planFacts } from "../plan-facts";

const MATCHES: Record<ScoreDirection, string> = {
  similarity: "Scores are similarities, and match at or above the threshold.",
  distance: "Scores are distances, and match at or below the threshold.",
};

const timeLimit = (limit: number): string => (limit > 0 ? milliseconds(limit) : "None");

function historyOf({ events }: DeviceUnit): string {
  const lines = events
    .toSorted((a, b) => compareText(a.date, b.date))
    .map(({ date, kind, note }) => `${date}, ${kind}${note && `: ${note}`}`);
  return lines.join("\n") || "None recorded";
}

function unitsBlock({ devices, plan }: ReportInput): Block {
  if (devices.length === 0) return paragraph("No device unit is recorded.");
  return table(
    "Device units",
    { "Serial number": "wide", Build: "wide", "Faults, updates and replacements": "wide" },
    devices
      .toSorted((a, b) => compareText(a.serial, b.serial))
      .map((unit) => [unit.serial, unit.build || plan.toe.firmware || NOT_RECORDED, historyOf(unit)]),
  );
}

export function toeSection(input: ReportInput): Section {
  const { plan, narrative } = input;
  return {
    title: "Target of Evaluation",
    blocks: [
      ...labWords(narrative.toe),
      heading("Identification"),
      facts(
        planFacts(plan, [
          "toe.vendor",
          "toe.product",
          "toe.hardware",
          "toe.operatingSystem",
          "toe.firmware",
          "toe.algorithm",
          "toe.sdk",
          "toe.customisation",
          "toe.equivalentDevices",
        ]),
      ),
      heading("Sensor and capture"),
      facts(
        planFacts(plan, [
          "modality",
          "toe.fingers",
          "toe.eyes",
          "toe.light",
          "toe.speech",
          "toe.sensorType",
          "toe.sensorModel",
          "toe.sensorPlace",
          "toe.authentication",
          "toe.capture",
          "toe.transaction",
          "toe.ftaPolicy",
        ]),
      ),
      heading("Decisions and references"),
      facts({
        Threshold: `${plan.threshold}. ${MATCHES[plan.scoreDirection]}`,
        "Time limit of an attempt": timeLimit(plan.timeLimitMs),
        "Time limit at enrolment": timeLimit(plan.enrolmentTimeLimitMs),
        ...planFacts(plan, [
          "toe.adaptsReferences",
          "toe.adaptationEmulation",
          "toe.referenceStorage",
          "toe.unitCapacity",
        ]),
      }),
      heading("Units tested"),
      unitsBlock(input),
    ],
  };
}

import { formatCount, plural } from "@/lib/formats/numbers";
import type { CrewSummary } from "@/lib/protocol/evaluation";
import { facts, heading, labWords, paragraph } from "../blocks";
import type { Block, ReportInput, Section } from "../model";
import { planFacts } from "../plan-facts";
import { compositionBlocks } from "./composition";

const people = (count: number): string => plural(count, "person", "people");

export function describeCrew(crew: CrewSummary): string {
  if (crew.people === 0) return "Nobody is on record.";
  return crew.tested
    ? `${people(crew.people)}, who gave ${plural(crew.instances, "instance")}.`
    : `${people(crew.people)} recruited. Nobody has been tested.`;
}

function sizeBlocks({ plan, evaluation: { crew } }: ReportInput): Block[] {
  const several = crew.withSeveralInstances;
  return [
    heading("Size"),
    paragraph(
      "The crew is everyone who was tested and has not withdrawn consent. It includes those who failed to enrol or " +
        "dropped out. This report names nobody: people appear only by their codes.",
    ),
    facts({
      Crew: describeCrew(crew),
      ...planFacts(plan, ["people"]),
      "Planned instances": plan.instances.join(", ") || null,
      "Several instances a person": crew.tested
        ? several > 0
          ? `Yes, from ${people(several)} (6.1.2).`
          : "No. Each person gave one (6.1.2)."
        : null,
      "Dropped out": crew.droppedOut > 0 ? `${people(crew.droppedOut)}. Their data count.` : "Nobody",
      "Withdrew consent": crew.withdrawn > 0 ? `${people(crew.withdrawn)}. Their data are left out.` : "Nobody",
    }),
  ];
}

function preparationBlocks({ plan, evaluation: { crew } }: ReportInput): Block[] {
  const recorded = (count: number): string | null =>
    crew.people === 0 ? null : `Recorded for ${formatCount(count)} of ${people(crew.people)}`;
  return [
    heading("Preparation"),
    facts({
      Consent: recorded(crew.prepared.consented),
      "Familiar with such devices": recorded(crew.prepared.familiar),
      "Briefed to do their best": recorded(crew.prepared.briefed),
      Trained: recorded(crew.prepared.trained),
      ...planFacts(plan, ["conditions.training", "conditions.instructions"]),
    }),
  ];
}

export function crewSection(input: ReportInput): Section {
  return {
    title: "Test crew",
    blocks: [
      ...labWords(input.narrative.crew),
      ...sizeBlocks(input),
      ...compositionBlocks(input),
      ...preparationBlocks(input),
    ],
  };
}

import { uniqBy } from "es-toolkit";
import { foldWord } from "@/lib/formats/words";
import { type Attribute, ATTRIBUTES, isNumeric } from "@/lib/protocol/attributes";
import { attributesNeeded, bandsOf, isRecorded } from "@/lib/protocol/composition";
import type { CrewMember } from "@/lib/protocol/crew-member";
import { instanceChoices } from "@/lib/protocol/modality";
import type { Plan } from "@/lib/protocol/plan";
import { takesSeveralAtOnce } from "@/lib/protocol/toe";
import type { CrewView } from "@/lib/services/crew/list-crew";

export interface FormContext {
  needed: Attribute[];
  words: Partial<Record<Attribute, string[]>>;
  instances: string[];
  plannedInstances: string[];
}

/** What a member's form shows in this campaign. Whatever `own` has recorded is shown too. */
export function formContextOf(plan: Plan, crew: CrewView[], own?: CrewMember): FormContext {
  const wordsOf = (attribute: Attribute): string[] => {
    const banded = bandsOf(plan).flatMap((band) => (band.attribute === attribute ? band.group : []));
    const used = crew.map(({ member }) => String(member[attribute]));
    return uniqBy([...banded, ...used].filter(Boolean), foldWord).slice(0, 100);
  };
  const needed = attributesNeeded(plan);
  const offered = instanceChoices(plan.modality, takesSeveralAtOnce(plan));
  return {
    needed: ATTRIBUTES.filter((attribute) => needed.includes(attribute) || (own && isRecorded(own[attribute]))),
    words: Object.fromEntries(ATTRIBUTES.filter((each) => !isNumeric(each)).map((each) => [each, wordsOf(each)])),
    instances: [...new Set([...offered, ...plan.instances, ...(own?.instances ?? [])])],
    plannedInstances: plan.instances,
  };
}

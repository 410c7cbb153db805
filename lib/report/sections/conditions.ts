import { facts, statement } from "../blocks";
import type { ReportInput, Section } from "../model";
import { planFacts } from "../plan-facts";
import { BASELINE } from "../statements";

export function conditionsSection({ plan }: ReportInput): Section {
  return {
    title: "Test conditions",
    blocks: [
      facts(
        planFacts(plan, [
          "conditions.place",
          "conditions.light",
          "conditions.noise",
          "conditions.posture",
          "conditions.devicePosition",
          "conditions.selfieStick",
        ]),
      ),
      statement(`${BASELINE} The standard suggests a quiet place indoors, with the device held in the hand (5.2.3.1).`),
    ],
  };
}

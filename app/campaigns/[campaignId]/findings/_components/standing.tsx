import type { ReactNode } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { plural } from "@/lib/formats/numbers";
import type { Evaluation, FindingLevel } from "@/lib/protocol/evaluation";
import { standingViolations } from "@/lib/report/standing";

export function Standing({ evaluation: { findings, crew } }: { evaluation: Evaluation }): ReactNode {
  const violations = standingViolations(findings).length;
  const count = (wanted: FindingLevel): string =>
    plural(findings.filter(({ level }) => level === wanted).length, wanted);
  const others = findings.length > violations && `The checks also gave ${count("deviation")} and ${count("note")}.`;
  if (violations > 0)
    return (
      <Alert tone="bad" title={`The campaign does not stand as it is: it has ${count("violation")}.`}>
        A violation breaks the standard or the evidence. A justification explains it in the report, and does not lift
        it. {others}
      </Alert>
    );
  return (
    <Alert
      tone={crew.tested ? "good" : "info"}
      title={
        crew.tested ? "The campaign stands: it has no violation." : "No violation so far. Nobody has been tested yet."
      }
    >
      {others}
    </Alert>
  );
}

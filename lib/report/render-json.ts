import type { Evaluation } from "@/lib/protocol/evaluation";
import type { InputFile } from "@/lib/protocol/particulars";
import type { ReportInput } from "./model";

/** What `upperbound evaluate --json` prints, and the report that it belongs to. */
export interface Results extends Evaluation {
  report: {
    /** Null for a draft, as is the revision. */
    number: string | null;
    revision: number | null;
    date: string;
    draft: boolean;
    softwareVersion: string;
    inputs: InputFile[];
  };
}

export function renderJson({ evaluation, issue, date, softwareVersion, inputs }: ReportInput): Uint8Array {
  const results: Results = {
    ...evaluation,
    report: {
      number: issue?.number ?? null,
      revision: issue?.revision ?? null,
      date,
      draft: !issue,
      softwareVersion,
      inputs,
    },
  };
  return new TextEncoder().encode(`${JSON.stringify(results, null, 2)}\n`);
}

import { lackingFields } from "@/lib/protocol/plan-fields";
import { paragraph, table } from "../blocks";
import { STANDARD } from "../labels";
import type { Cell, ReportInput, Section } from "../model";
import { type Requirement, REQUIREMENTS } from "../requirements";
import { findingNumber } from "./findings";

/** A finding outweighs the want of evidence, and only evidence gives "Met". */
function outcomeOf({ codes = [], fields, stated, unassessed, unmet }: Requirement, input: ReportInput): [Cell, string] {
  const { findings } = input.evaluation;
  const lacking = lackingFields(input.plan).filter((path) => fields?.(path));
  const found = findings.filter(({ code }) => codes.includes(code) || (code === "not-recorded" && lacking.length > 0));
  const cited = found.map((finding) => findingNumber(finding, findings)).join(", ");
  const has = (wanted: string): boolean => found.some(({ level }) => level === wanted);
  if (lacking.length > 0) return [{ strong: "Not met", details: ["Not all is recorded."] }, cited];
  const shortfall = unmet?.(input);
  if (shortfall) return [{ strong: "Not met", details: [shortfall] }, cited];
  if (has("violation")) return [{ strong: "Not met" }, cited];
  if (has("deviation")) return [{ strong: "Deviation" }, cited];
  const reason = unassessed?.(input);
  if (reason) return [{ strong: "Not assessed", details: [reason] }, cited];
  return [stated ? "The lab's statement" : "Met", cited];
}

export function checklistSection(input: ReportInput): Section {
  const rows = REQUIREMENTS.filter(({ applies }) => applies?.(input) ?? true).map((requirement) => {
    const [outcome, cited] = outcomeOf(requirement, input);
    return [requirement.clause, requirement.text, outcome, cited || "–"];
  });
  return {
    title: "Checklist of clauses",
    annex: true,
    blocks: [
      paragraph(
        "“Met” means that the data were checked and gave no violation or deviation. “The lab's statement” means that " +
          "the lab recorded it, and that the software cannot check it. The requirements are paraphrased, and those " +
          "that do not apply to this test are left out.",
      ),
      table(`Clauses of ${STANDARD}`, { Clause: "text", Requirement: "wide", Outcome: "text", Findings: "text" }, rows),
    ],
  };
}

import { PLAN_FIELDS, lackingFields } from "../plan-fields";
import type { Rule } from "./rule";

export const notRecorded: Rule = {
  code: "not-recorded",
  level: "violation",
  clause: "5.1",
  title: "The report would lack things that it must state",
  area: "plan",
  check({ plan }) {
    const labels = lackingFields(plan).map((path) => PLAN_FIELDS[path].label);
    return labels.length > 0 && { message: `Not recorded: ${labels.join("; ")}.` };
  },
};

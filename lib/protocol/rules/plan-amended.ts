import { plural } from "@/lib/formats/numbers";
import type { Rule } from "./rule";

export const planAmended: Rule = {
  code: "plan-amended",
  level: "note",
  clause: null,
  title: "The plan was amended after collection began",
  area: "plan",
  check({ campaign: { amendments } }) {
    const fields = new Set(amendments.flatMap(({ changes }) => changes.map(({ field }) => field)));
    return (
      amendments.length > 0 && {
        message: `${plural(amendments.length, "amendment")} changed: ${[...fields].join("; ")}.`,
      }
    );
  },
};

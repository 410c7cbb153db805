import { plural } from "@/lib/formats/numbers";
import { WAIT_CAUSES } from "../placing/waiting";
import { bareRow } from "./found";
import type { Rule } from "./rule";

export const rowsWaiting: Rule = {
  code: "rows-waiting",
  level: "violation",
  clause: null,
  title: "Log rows wait to be assigned",
  area: "log",
  check: ({ log: { placement } }) =>
    placement.waiting.length > 0 && {
      message: `No one step of a session accounts for ${plural(placement.waiting.length, "row")} of the log. Check the unit's clock, then assign what is left or set it aside. Until then a claim must survive the worst that such rows could be.`,
      rows: placement.waiting.map((each) => bareRow(each, WAIT_CAUSES[each.cause])),
    },
};

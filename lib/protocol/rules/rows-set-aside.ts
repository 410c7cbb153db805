import { plural } from "@/lib/formats/numbers";
import { bareRow } from "./found";
import type { Rule } from "./rule";

export const rowsSetAside: Rule = {
  code: "rows-set-aside",
  level: "deviation",
  clause: null,
  title: "Log rows set aside by hand",
  area: "log",
  check({ log: { placement } }) {
    const { setAside } = placement;
    const failed = setAside.filter(({ row }) => row.outcome !== "accept").length;
    return (
      setAside.length > 0 && {
        message: `Evaluators set aside ${plural(setAside.length, "row")} as no part of the test: ${plural(setAside.length - failed, "accept")} and ${plural(failed, "failure")}.`,
        rows: setAside.map((each) => bareRow(each, `${each.decision.reason} (${each.decision.by})`)),
      }
    );
  },
};

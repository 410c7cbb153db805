import { compareText } from "@/lib/formats/comparison";
import { describeOffset, validFrom } from "../placing/clock";
import type { Rule } from "./rule";

export const clockOffset: Rule = {
  code: "clock-offset",
  level: "note",
  clause: null,
  title: "A unit's clock was corrected",
  area: "log",
  check({ campaign: { clockOffsets } }) {
    const offsets = clockOffsets
      .toSorted((a, b) => compareText(a.device, b.device) || validFrom(a) - validFrom(b))
      .map(
        ({ device, from, aheadSeconds, reason }) =>
          `${device} ${describeOffset(aheadSeconds)}${from ? ` from ${from}` : ""} (${reason})`,
      );
    return offsets.length > 0 && { message: `Rows without ids were placed with these clocks: ${offsets.join("; ")}.` };
  },
};

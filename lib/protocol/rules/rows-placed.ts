import { compareText } from "@/lib/formats/comparison";
import { plural } from "@/lib/formats/numbers";
import { describeOffset, validFrom } from "../placing/clock";
import type { Rule } from "./rule";

export const rowsPlaced: Rule = {
  code: "rows-placed",
  level: "note",
  clause: null,
  title: "Subjects were taken from the sessions",
  area: "log",
  check({ campaign: { clockOffsets }, log }) {
    const placed = [...log.placement.placed.keys()].filter(({ step }) => step).length;
    const offsets = clockOffsets
      .toSorted((a, b) => compareText(a.device, b.device) || validFrom(a) - validFrom(b))
      .map(
        ({ device, from, aheadSeconds, reason }) =>
          `${device} ${describeOffset(aheadSeconds)}${from ? ` from ${from}` : ""} (${reason})`,
      );
    const clocks = offsets.length > 0 ? `with these clock offsets: ${offsets.join("; ")}` : "with no clock offset";
    return (
      placed + offsets.length > 0 && {
        message: `The sessions that held the units gave their ids to ${plural(placed, "row")} of the log, ${clocks}.`,
      }
    );
  },
};

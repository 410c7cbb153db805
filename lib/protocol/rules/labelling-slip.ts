import { plural } from "@/lib/formats/numbers";
import type { Breakdowns } from "../breakdown/types";
import { describeSlip } from "../breakdown/wording";
import { probeRow } from "./found";
import type { Rule } from "./rule";

export const labellingSlip: Rule<{ breakdowns: Breakdowns }> = {
  code: "labelling-slip",
  level: "note",
  clause: null,
  title: "Some codes may be swapped or doubled",
  area: "scores",
  check: ({ breakdowns: { slips } }) =>
    slips.length > 0 && {
      message: `The probes of ${plural(slips.length, "instance")} nearly always match one reference that is not their own. Check the labels. Their errors still count.`,
      subjects: slips.flatMap(({ subject, matchedSubject }) => [subject, matchedSubject]),
      rows: slips.map((slip) => probeRow({ ...slip, transaction: "", attempt: 1, sampleId: "" }, describeSlip(slip))),
    },
};

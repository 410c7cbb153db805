import { plural } from "@/lib/formats/numbers";
import type { ScoreIndex } from "@/lib/scores/score-index";
import { rowsLeftOut, type Summary } from "@/lib/scores/summarise";
import { sum } from "@/lib/stats/rate";
import type { Finding } from "./evaluation";

export function scoreFindings(index: ScoreIndex, summary: Summary<never>): Finding[] {
  const subjectsOf = (byProbe: Map<number, number>): string[] =>
    [...new Set([...byProbe.keys()].map((probe) => index.probes[probe]!.subject))].sort();
  const { duplicate, "same-person": samePerson } = summary.leftOut;
  const missing = Object.entries({
    mated: sum(summary.mated.flatMap((person) => person.transactions)),
    "non-mated": summary.fmr.trials,
  })
    .filter(([, trials]) => trials === 0)
    .map(([name]) => name);
  const findings: (Finding | false)[] = [
    duplicate.size > 0 && {
      code: "duplicate-rows",
      level: "note",
      clause: null,
      title: "Duplicate rows",
      message: `Identical rows were counted once, which left out ${plural(rowsLeftOut(duplicate), "row")}.`,
      subjects: subjectsOf(duplicate),
    },
    missing.length > 0 &&
      index.rows > 0 && {
        code: "missing-class",
        level: "violation",
        clause: null,
        title: "A class of comparisons is missing",
        message: `There are no ${missing.join(" and no ")} comparisons with a score.`,
        subjects: [],
      },
    samePerson.size > 0 && {
      code: "same-person-comparison",
      level: "note",
      clause: "6.1.4",
      title: "Comparisons within one person",
      message: `Different instances of one person are never compared, which left out ${plural(rowsLeftOut(samePerson), "row")}.`,
      subjects: subjectsOf(samePerson),
    },
  ];
  return findings.filter((finding) => finding !== false);
}

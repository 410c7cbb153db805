import { plural } from "@/lib/formats/numbers";
import { attemptRow } from "./found";
import type { Rule } from "./rule";

export const unknownSubject: Rule = {
  code: "unknown-subject",
  level: "violation",
  clause: null,
  title: "Codes that are not on the roster",
  area: "crew",
  check({ campaign, log, scores: { index, selection } }) {
    const known = new Set(["", ...campaign.crew.map(({ subject }) => subject)]);
    const attempts = log.transactions.flatMap((transaction) =>
      transaction.leftOut === "pilot" ? [] : transaction.attempts,
    );
    const unknownIn = ({ subject, referenceSubject }: (typeof attempts)[number]): string[] =>
      [subject, referenceSubject].filter((code) => !known.has(code));
    const inScores = index.instances.filter((instance) => selection.reference(instance) === "unknown-subject");
    const subjects = [...new Set([...attempts.flatMap(unknownIn), ...inScores.map(({ subject }) => subject)])];
    return (
      subjects.length > 0 && {
        message: `The roster lacks ${plural(subjects.length, "code")} that the log or the scores use. Their rows are left out.`,
        subjects,
        rows: attempts.flatMap((attempt) =>
          unknownIn(attempt).map((code) => attemptRow(attempt, `${code} is not on the roster`)),
        ),
      }
    );
  },
};

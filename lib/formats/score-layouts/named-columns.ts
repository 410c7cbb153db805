import { attemptAt, codeAt, instanceAt, textAt } from "../cells";
import type { Header } from "../header";
import { isBlank } from "../words";
import type { ListLayout } from "./layout";

/** Upperbound's own names, then those of Idiap's bob and of the ChromiumOS fingerprint study. */
export const SCORE_COLUMNS = {
  reference_subject: [
    "reference",
    "reference id",
    "reference subject id",
    "ref subject",
    "ref id",
    "gallery subject",
    "enrol subject",
    "bio_ref_subject_id",
    "EnrollUser",
  ],
  reference_instance: ["reference finger", "reference eye", "ref instance", "EnrollFinger"],
  probe_subject: ["probe", "probe id", "probe_subject_id", "VerifyUser"],
  probe_instance: ["probe finger", "probe eye", "VerifyFinger"],
  transaction: ["transaction id", "transaction no", "transaction number", "txn", "VerifySample"],
  attempt: ["attempt no", "attempt number"],
  sample_id: ["sample"],
  score: ["similarity", "similarity score", "comparison score", "match score"],
  decision: [],
  probe_attack_type: [],
};

export type ScoreHeader = Header<keyof typeof SCORE_COLUMNS>;

export function missingColumns({ positions }: ScoreHeader): string[] {
  const has = (column: keyof typeof positions): boolean => positions[column] !== undefined;
  return Object.entries({
    reference_subject: has("reference_subject"),
    probe_subject: has("probe_subject"),
    "score or decision": has("score") || has("decision"),
    // With one alone, nothing tells a mated comparison from one of two fingers of one person.
    reference_instance: has("reference_instance") || !has("probe_instance"),
    probe_instance: has("probe_instance") || !has("reference_instance"),
  }).flatMap(([column, present]) => (present ? [] : column));
}

export function namedColumnsLayout({ positions: at, ...grid }: ScoreHeader): ListLayout {
  const present = (columns: (number | undefined)[]): number[] => columns.filter((column) => column !== undefined);
  return {
    ...grid,
    shape: "list",
    label: "Named columns",
    identified: true,
    values: at.score === undefined ? "decision" : "score",
    valueColumn: (at.score ?? at.decision)!,
    probeColumns: present([
      at.probe_subject,
      at.probe_instance,
      at.transaction,
      at.attempt,
      at.sample_id,
      at.probe_attack_type,
    ]),
    referenceColumns: present([at.reference_subject, at.reference_instance]),
    probe: (cells) => {
      if (!isBlank(textAt(cells, at.probe_attack_type))) return null;
      const transaction = textAt(cells, at.transaction);
      return {
        subject: codeAt(cells, at.probe_subject),
        instance: instanceAt(cells, at.probe_instance),
        transaction,
        attempt: transaction ? attemptAt(cells, at.attempt) : 1,
        sampleId: textAt(cells, at.sample_id),
      };
    },
    reference: (cells) => ({
      subject: codeAt(cells, at.reference_subject),
      instance: instanceAt(cells, at.reference_instance),
    }),
  };
}

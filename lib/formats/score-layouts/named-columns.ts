import { attemptAt, codeAt, instanceAt, textAt, transactionAt } from "../cells";
import { type Reference, sampleSide } from "../comparison";
import type { Header } from "../header";
import { CellFault } from "../problems";
import { isBlank } from "../words";
import type { ListLayout } from "./layout";

/** Upperbound's own names, then those of Idiap's bob, the ChromiumOS fingerprint study, and NIST's FRTE and MINEX logs. */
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
  sample_id: ["sample", "probe sample", "probe sample id"],
  reference_sample_id: ["reference sample", "enrol sample", "enrol sample id"],
  score: ["similarity", "similarity score", "comparison score", "match score", "simScore"],
  decision: [],
  probe_attack_type: [],
  reference_template: ["enrollTempl", "EnrollmentName"],
  probe_template: ["verifTempl", "VerificationName"],
  return_code: ["RV"],
};

export type ScoreHeader = Header<keyof typeof SCORE_COLUMNS>;

export function missingColumns({ positions }: ScoreHeader): string[] {
  const has = (column: keyof typeof positions): boolean => positions[column] !== undefined;
  const namesBoth = has("reference_subject") && has("probe_subject");
  return Object.entries({
    reference_subject: has("reference_subject") || has("reference_sample_id"),
    probe_subject: has("probe_subject") || has("sample_id"),
    "score or decision": has("score") || has("decision"),
    // With one alone, nothing tells a mated comparison from one of two fingers of one person.
    reference_instance: has("reference_instance") || !has("probe_instance") || !namesBoth,
    probe_instance: has("probe_instance") || !has("reference_instance") || !namesBoth,
  }).flatMap(([column, present]) => (present ? [] : column));
}

function sampleAt(cells: string[], column: number | undefined): Reference {
  const sampleId = textAt(cells, column);
  if (sampleId === "")
    throw new CellFault("the sample id is missing, and the file has no column for its subject", column);
  return sampleSide(sampleId);
}

export function namedColumnsLayout({ positions: at, ...grid }: ScoreHeader): ListLayout {
  const present = (columns: (number | undefined)[]): number[] => columns.filter((column) => column !== undefined);
  const referenceSample = at.reference_subject === undefined ? at.reference_sample_id : undefined;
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
    referenceColumns: present([at.reference_subject, at.reference_instance, referenceSample]),
    probe: (cells) => {
      if (!isBlank(textAt(cells, at.probe_attack_type))) return null;
      if (at.probe_subject === undefined) {
        const side = sampleAt(cells, at.sample_id);
        return { ...side, transaction: "", attempt: 1, sampleId: side.instance };
      }
      const transaction = transactionAt(cells, at.transaction);
      return {
        subject: codeAt(cells, at.probe_subject),
        instance: instanceAt(cells, at.probe_instance),
        transaction,
        attempt: transaction ? attemptAt(cells, at.attempt) : 1,
        sampleId: textAt(cells, at.sample_id),
      };
    },
    reference: (cells) =>
      referenceSample === undefined
        ? {
            subject: codeAt(cells, at.reference_subject),
            instance: instanceAt(cells, at.reference_instance),
          }
        : sampleAt(cells, referenceSample),
  };
}

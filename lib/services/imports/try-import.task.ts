import { readFileSync } from "node:fs";
import { intersection, pickBy } from "es-toolkit";
import Papa from "papaparse";
import type { LogRow } from "@/lib/formats/attempt";
import { isSample } from "@/lib/formats/comparison";
import type { Progress } from "@/lib/formats/source";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { accountChange, type Effect, type ImportPreview, likelyMatches, totalsOf } from "@/lib/protocol/import-preview";
import { unknownSubject } from "@/lib/protocol/rules/unknown-subject";
import type { ScoreTable } from "@/lib/scores/table";
import { type CampaignInputs, campaignOf, type ImportedFile } from "@/lib/services/evaluations/campaign-inputs";
import { evaluateInputs } from "@/lib/services/evaluations/evaluate-inputs.task";
import type { ImportKindName } from "./kinds";
import { withScoreTables } from "./score-tables";

const SAMPLE_ROWS = 5;

export interface TrialRequest {
  kind: ImportKindName;
  file: ImportedFile;
  inputs: CampaignInputs;
  /** False for a file that the evaluation will not read. */
  counts: boolean;
  /** Of `inputs`, if it is at hand. */
  before: Evaluation | null;
}

export interface Trial extends Pick<ImportPreview, "sample" | "totals">, Pick<Effect, "account" | "unknown"> {
  /** Of the campaign with the file in it. It never leaves the server before the commit. */
  evaluation: Evaluation | null;
}

interface Contents {
  rows: Record<string, string>[];
  codes: string[];
}

function logContents(attempts: LogRow[]): Contents {
  const rows = attempts.slice(0, SAMPLE_ROWS).map((row) => ({
    "Time (UTC)": new Date(row.time).toISOString().slice(0, 19).replace("T", " "),
    Device: row.device,
    Subject: row.subject,
    Instance: row.instance,
    Kind: row.kind,
    Transaction: row.transaction,
    Attempt: String(row.attempt),
    Outcome: row.outcome,
    "Duration (ms)": String(row.durationMs ?? ""),
    Sample: row.sampleId,
  }));
  return { rows, codes: attempts.flatMap((row) => [row.subject, row.referenceSubject]) };
}

function scoreContents(table: ScoreTable): Contents {
  const [block] = table.blocks();
  const rows = Array.from(block?.score.subarray(0, SAMPLE_ROWS) ?? [], (score, at): Record<string, string> => {
    const value = Number.isNaN(score) ? "failed" : String(score);
    if (!table.identified) return { Score: value };
    const [probe, reference] = [table.probes[block!.probe[at]!]!, table.references[block!.reference[at]!]!];
    return {
      Reference: reference.subject,
      [isSample(reference) ? "Reference sample" : "Reference instance"]: reference.instance,
      Probe: probe.subject,
      [isSample(probe) ? "Probe sample" : "Probe instance"]: probe.instance,
      Transaction: probe.transaction,
      Attempt: probe.transaction && String(probe.attempt),
      Sample: isSample(probe) ? "" : probe.sampleId,
      ...(table.values === "score" ? { Score: value } : { Decision: ["reject", "accept"][score] ?? value }),
    };
  });
  return { rows, codes: [...table.probes, ...table.references].map(({ subject }) => subject) };
}

function contentsOf({ kind, file, inputs }: TrialRequest): Contents {
  if (kind === "scores" || kind === "vendor") return withScoreTables([file], ([table]) => scoreContents(table!));
  if (kind === "log") return logContents(campaignOf({ ...inputs, logFiles: [file] }).log);
  // The stored copy of a crew file, which has no names.
  const { data } = Papa.parse<Record<string, string>>(readFileSync(file.path, "utf8"), {
    header: true,
    delimiter: ",",
    skipEmptyLines: true,
  });
  return { rows: data.slice(0, SAMPLE_ROWS), codes: [] };
}

/** Evaluates the campaign as if the file were in it, so that a preview counts by the very rules of the results. */
export function tryImport(request: TrialRequest, onProgress: Progress): Trial {
  const { kind, file, inputs } = request;
  const { rows, codes } = contentsOf(request);
  const sample = rows.map(
    (row) => pickBy(row, (_, column) => rows.some((each) => each[column])) as Record<string, string>,
  );
  if (!request.counts) return { sample, totals: [], account: null, unknown: [], evaluation: null };

  const [files, part] = kind === "log" ? (["logFiles", "log"] as const) : (["scoreFiles", "scores"] as const);
  const after = evaluateInputs({ ...inputs, [files]: [...inputs[files], file] }, onProgress);
  const before = request.before ?? evaluateInputs(inputs, () => {});
  const unknown = after.findings.find(({ code }) => code === unknownSubject.code)?.subjects ?? [];
  const roster = inputs.records.crew.map(({ subject }) => subject);
  return {
    sample,
    totals: totalsOf(before, after),
    account: accountChange(before.rows[part], after.rows[part]),
    unknown: likelyMatches(intersection(unknown, codes), roster),
    evaluation: after,
  };
}

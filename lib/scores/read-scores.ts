import type { Reference } from "@/lib/formats/comparison";
import { settleNearCodes } from "@/lib/formats/near-codes";
import { type ListLayout, probeOf } from "@/lib/formats/score-layouts/layout";
import { matrixCodeAt } from "@/lib/formats/score-layouts/matrix";
import { refuseFile } from "@/lib/formats/input-error";
import type { Progress, Source } from "@/lib/formats/source";
import { FailureMarkers } from "./failure-markers";
import { inspectScoreFile, type ReadOptions, type ScoreFile } from "./score-file";
import { ScoreSink } from "./score-sink";
import type { ScoreTable } from "./table";
import { TableWriter } from "./table-writer";

export interface ReadSettings {
  /** Where to keep the table. Without it, the table lasts until it is closed. */
  tablePath?: string;
  onProgress?: Progress;
}

type Reader = (writer: TableWriter, markers: FailureMarkers) => Promise<void>;

/** Reads a score file of any known layout, whole or not at all. */
export async function readScores(
  source: Source,
  options: ReadOptions = {},
  settings: ReadSettings = {},
): Promise<ScoreTable> {
  const file = await inspectScoreFile(source, options);
  const { layout } = file;
  const { tablePath, onProgress } = settings;
  if (layout.shape === "matrix") return build(file, tablePath, matrixReader(file, onProgress));
  if (file.scan) {
    try {
      return await build(file, tablePath, parallelReader(file, layout, onProgress));
    } catch (error) {
      if (!(error instanceof IrregularFile)) throw error;
    }
  }
  return build(file, tablePath, rowReader(file, layout, onProgress));
}

async function build(
  { source, options, layout }: ScoreFile,
  tablePath: string | undefined,
  read: Reader,
): Promise<ScoreTable> {
  const markers = new FailureMarkers(options.failureScore);
  const writer = new TableWriter(source.name, tablePath);
  writer.attackRows = options.attackRows ?? 0;
  try {
    await read(writer, markers);
    markers.askIfInDoubt(source, options.direction ?? "similarity");
    mendCodes(source, writer.lists, options);
    const table = writer.finish({ layout: layout.label, identified: layout.identified, values: layout.values });
    if (table.rows + table.attackRows === 0) throw refuseFile(source, "it has a header and no comparisons");
    return table;
  } catch (error) {
    writer.close();
    throw error;
  }
}

/** Without a roster, a probe with no reference is compared with the references that have no probe. */
function mendCodes(source: Source, { probes, references }: TableWriter["lists"], { roster, codes }: ReadOptions): void {
  const subjectsOf = (sides: Reference[]): Set<string> => new Set(sides.map(({ subject }) => subject));
  const [ofProbes, ofReferences] = [subjectsOf(probes), subjectsOf(references)];
  const lacking = (some: Set<string>, others: Set<string>): string[] => [...some].filter((code) => !others.has(code));
  const near = roster?.length
    ? settleNearCodes(source, [...ofProbes, ...ofReferences], new Set(roster), codes)
    : settleNearCodes(source, lacking(ofProbes, ofReferences), new Set(lacking(ofReferences, ofProbes)), codes);
  for (const side of [...probes, ...references]) side.subject = near.get(side.subject) ?? side.subject;
}

class IrregularFile extends Error {}

function parallelReader(file: ScoreFile, layout: ListLayout, onProgress?: Progress): Reader {
  return async (writer, markers) => {
    const sink = new ScoreSink(layout, writer, markers, file.readValue);
    const isRead = await file.scan!(sink, (rows) => onProgress?.(Math.min(1, rows / file.estimatedRows)));
    // The row-by-row reader would take many minutes to say the same.
    writer.refuseIfTooLong();
    if (!isRead) throw new IrregularFile();
  };
}

function rowReader(file: ScoreFile, layout: ListLayout, onProgress?: Progress): Reader {
  return (writer, markers) => {
    const sink = new ScoreSink(layout, writer, markers, file.readValue);
    return file.forEachRow(({ cells }) => sink.addRow(cells), onProgress);
  };
}

function matrixReader({ layout, readValue, forEachRow }: ScoreFile, onProgress?: Progress): Reader {
  return (writer, markers) => {
    const width = layout.names.findLastIndex(Boolean) + 1;
    const references: number[] = [];
    return forEachRow(({ cells }) => {
      const probe = writer.probeCode(probeOf(matrixCodeAt(cells, 0)));
      for (let column = 1; column < width; column++) {
        references[column] ??= writer.referenceCode({ subject: matrixCodeAt(layout.names, column), instance: "" });
        writer.add(probe, references[column]!, markers.read(readValue(cells, column)));
      }
    }, onProgress);
  };
}

import { isSample, keyOf, type Reference } from "@/lib/formats/comparison";
import { CellFault } from "@/lib/formats/problems";
import type { ScoreReader } from "@/lib/formats/score-cell";
import type { ListLayout } from "@/lib/formats/score-layouts/layout";
import type { FailureMarkers } from "./failure-markers";
import type { TableWriter } from "./table-writer";

const ATTACK = -1;

/** Gives a row's cells their meaning. Both readers end here, so they cannot disagree on it. */
export class ScoreSink {
  private readonly probes = new Map<string, number>();
  private readonly references = new Map<string, number>();
  private namesInstances: boolean | undefined;

  constructor(
    readonly layout: ListLayout,
    private readonly writer: TableWriter,
    private readonly markers: FailureMarkers,
    private readonly readValue: ScoreReader,
  ) {}

  probeCode(cells: string[]): number {
    const probe = this.layout.probe(cells);
    return probe ? this.writer.probeCode(this.checked(probe)) : ATTACK;
  }

  referenceCode(cells: string[]): number {
    return this.writer.referenceCode(this.checked(this.layout.reference(cells)));
  }

  isAttack(probe: number): boolean {
    if (probe === ATTACK) this.writer.attackRows++;
    return probe === ATTACK;
  }

  value(cells: string[]): number {
    return this.readValue(cells, this.layout.valueColumn);
  }

  add(probe: number, reference: number, value: number): void {
    this.writer.add(probe, reference, this.layout.values === "score" ? this.markers.read(value) : value);
  }

  addRow(cells: string[]): void {
    const probe = remembered(this.probes, this.layout.probeColumns, cells, () => this.probeCode(cells));
    if (this.isAttack(probe)) return;
    const reference = remembered(this.references, this.layout.referenceColumns, cells, () => this.referenceCode(cells));
    this.add(probe, reference, this.value(cells));
  }

  /** A blank instance would pass for another finger, and its mated comparisons would be left out. */
  private checked<Side extends Reference>(side: Side): Side {
    if (isSample(side)) return side;
    this.namesInstances ??= side.instance !== "";
    if (this.namesInstances === (side.instance !== "")) return side;
    throw new CellFault("an instance is named in some cells and blank in others");
  }
}

function remembered(codes: Map<string, number>, columns: number[], cells: string[], read: () => number): number {
  const key = keyOf(...columns.map((column) => cells[column]!));
  let code = codes.get(key);
  if (code === undefined) codes.set(key, (code = read()));
  return code;
}

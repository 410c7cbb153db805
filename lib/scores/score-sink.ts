import { isSample, type Reference } from "@/lib/formats/comparison";
import { cleanCell } from "@/lib/formats/delimited";
import { askAbout } from "@/lib/formats/input-error";
import { CellFault } from "@/lib/formats/problems";
import type { ScoreReader } from "@/lib/formats/score-cell";
import type { ListLayout } from "@/lib/formats/score-layouts/layout";
import { CellCodes } from "./cell-codes";
import type { FailureMarkers } from "./failure-markers";
import type { TableWriter } from "./table-writer";

const ATTACK = -1;

/** Gives a row's cells their meaning. Both readers end here, so they cannot disagree on it. */
export class ScoreSink {
  private readonly probes: CellCodes;
  private readonly references: CellCodes;
  private namesInstances: boolean | undefined;

  constructor(
    readonly layout: ListLayout,
    private readonly writer: TableWriter,
    private readonly markers: FailureMarkers,
    private readonly readValue: ScoreReader,
  ) {
    this.probes = new CellCodes(layout.probeColumns, (cells) => this.probeCode(cells));
    this.references = new CellCodes(layout.referenceColumns, (cells) => this.referenceCode(cells));
  }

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
    if (this.layout.templateColumns) this.askIfSelfCompared(cells, this.layout.templateColumns);
    const probe = this.probes.of(cells);
    if (!this.isAttack(probe)) this.add(probe, this.references.of(cells), this.value(cells));
  }

  /** A template always matches itself, so such a row would pass for an accepted mated attempt. */
  private askIfSelfCompared(cells: string[], [reference, probe]: [number, number]): void {
    const name = cleanCell(cells[reference]);
    if (name === "" || name !== cleanCell(cells[probe])) return;
    const cause = `it compares the template "${name.slice(0, 80)}" with itself, which is no attempt. Run the matcher without such pairs, unless one name stands for two samples.`;
    throw askAbout(this.writer, cause, "sameName", { different: "The probe and the reference are different samples" });
  }

  /** A blank instance would pass for another finger, and its mated comparisons would be left out. */
  private checked<Side extends Reference>(side: Side): Side {
    if (isSample(side)) return side;
    this.namesInstances ??= side.instance !== "";
    if (this.namesInstances === (side.instance !== "")) return side;
    throw new CellFault("an instance is named in some cells and blank in others");
  }
}

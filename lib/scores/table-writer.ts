import { closeSync, openSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Probe, probeKey, type Reference, referenceKey } from "@/lib/formats/comparison";
import { LIMITS } from "@/lib/formats/limits";
import { formatCount } from "@/lib/formats/numbers";
import { refuseFile } from "@/lib/formats/input-error";
import { BLOCK_ROWS, type Block, blockOver, ROW_BYTES, type ScoreTable, type TableContents } from "./table";
import { appendBlock, appendContents, readBlocks } from "./table-file";

/** About 4 million rows. A larger table goes to disk, so that memory stays small. */
const BLOCKS_IN_MEMORY = 64;

// V8 leaves shared buffers out of its accounts. As plain ones, these set off a full collection every few blocks.
const newBlock = (): Block => blockOver(new SharedArrayBuffer(BLOCK_ROWS * ROW_BYTES), BLOCK_ROWS);

/** Builds a `ScoreTable`, in the file at `path` if one is given. */
export class TableWriter {
  attackRows = 0;
  private rows = 0;
  private readonly probes = new Map<string, number>();
  private readonly references = new Map<string, number>();
  readonly lists = { probes: [] as Probe[], rowsOfProbe: [] as number[], references: [] as Reference[] };
  private readonly held: Block[] = [];
  private block = newBlock();
  private file: number | undefined;

  constructor(
    readonly name: string,
    private readonly path?: string,
  ) {
    if (path) this.file = openSync(path, "w+", 0o600);
  }

  probeCode(probe: Probe): number {
    const code = this.codeOf(this.probes, probeKey(probe), this.lists.probes, probe, "probe attempts");
    this.lists.rowsOfProbe[code] ??= 0;
    return code;
  }

  referenceCode(reference: Reference): number {
    return this.codeOf(this.references, referenceKey(reference), this.lists.references, reference, "references");
  }

  add(probe: number, reference: number, score: number): void {
    const at = this.rows++ % BLOCK_ROWS;
    this.block.probe[at] = probe;
    this.block.reference[at] = reference;
    this.block.score[at] = score;
    this.lists.rowsOfProbe[probe]!++;
    if (at === BLOCK_ROWS - 1) this.flush(this.block);
  }

  finish(kind: Pick<TableContents, "layout" | "identified" | "values">): ScoreTable {
    const { block, rows, attackRows, name } = this;
    const count = rows % BLOCK_ROWS;
    this.flush({
      score: block.score.subarray(0, count),
      probe: block.probe.subarray(0, count),
      reference: block.reference.subarray(0, count),
    });
    const { file, held } = this;
    const contents = { ...kind, rows, attackRows, ...this.lists };
    if (this.path) appendContents(file!, contents);
    return {
      ...contents,
      name,
      blocks: () => (file === undefined ? held : readBlocks(file, rows)),
      close: () => this.close(),
    };
  }

  refuseIfTooLong(): void {
    if (this.rows > LIMITS.scoreRows) throw this.tooMany(LIMITS.scoreRows, "comparisons");
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private codeOf<Item>(codes: Map<string, number>, key: string, list: Item[], item: Item, what: string): number {
    let code = codes.get(key);
    if (code === undefined) {
      if (list.length >= LIMITS.scoreKeys) throw this.tooMany(LIMITS.scoreKeys, `different ${what}`);
      code = list.push(item) - 1;
      codes.set(key, code);
    }
    return code;
  }

  private tooMany(limit: number, what: string): Error {
    return refuseFile({ name: this.name }, `it has more than ${formatCount(limit)} ${what}`);
  }

  private flush(block: Block): void {
    this.refuseIfTooLong();
    if (this.file === undefined && this.held.length === BLOCKS_IN_MEMORY) {
      const path = join(tmpdir(), `upperbound-${crypto.randomUUID()}`);
      this.file = openSync(path, "wx+", 0o600);
      // Unlinked at once, a vendor's scores cannot outlive this process.
      unlinkSync(path);
      for (const earlier of this.held.splice(0)) appendBlock(this.file, earlier);
    }
    if (this.file !== undefined) return appendBlock(this.file, block);
    this.held.push(block);
    this.block = newBlock();
  }
}

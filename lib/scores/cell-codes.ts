/** Remembers the code that some columns' cells were read as. It is asked twice for every row. */
export class CellCodes {
  private readonly codes = new Map<string, number>();
  private last: string[] | undefined;
  private lastCode = 0;

  constructor(
    private readonly columns: number[],
    private readonly read: (cells: string[]) => number,
  ) {}

  of(cells: string[]): number {
    const { columns, last } = this;
    // One side is usually that of the row before.
    if (last && columns.every((column) => cells[column] === last[column])) return this.lastCode;
    let key = "";
    for (const column of columns) key += cells[column] + "\x1f";
    let code = this.codes.get(key);
    if (code === undefined) this.codes.set(key, (code = this.read(cells)));
    this.last = cells;
    return (this.lastCode = code);
  }
}

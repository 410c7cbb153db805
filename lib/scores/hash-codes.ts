/** A map from 64-bit hashes to codes. It is asked twice for every row, where a `Map` would double the time of a read. */
export class HashCodes {
  /** Four words a slot: the hash's two halves, the code, and whether the slot is taken. */
  private slots = new Int32Array(4 * 1024);
  private size = 0;

  get(low: number, high: number): number | undefined {
    const at = this.find(low, high);
    return this.slots[at + 3] ? this.slots[at + 2] : undefined;
  }

  set(low: number, high: number, code: number): number {
    if (++this.size * 8 > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(old.length * 2);
      for (let at = 0; at < old.length; at += 4) {
        if (old[at + 3]) this.slots.set(old.subarray(at, at + 4), this.find(old[at]!, old[at + 1]!));
      }
    }
    this.slots.set([low, high, code, 1], this.find(low, high));
    return code;
  }

  private find(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - 4;
    let at = (high << 2) & mask;
    while (slots[at + 3] && (slots[at] !== low || slots[at + 1] !== high)) at = (at + 4) & mask;
    return at;
  }
}

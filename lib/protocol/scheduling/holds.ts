import { overlaps, type Span } from "./day";

/** Whose references each unit holds, and when: from a person's first visit to their last (4.4). */
export class Holds {
  private readonly byUnit = new Map<string, Map<string, Span>>();

  constructor(private readonly capacity: number) {}

  set(serial: string, subject: string, span: Span): void {
    this.byUnit.set(serial, (this.byUnit.get(serial) ?? new Map<string, Span>()).set(subject, span));
  }

  hasRoom(serial: string, subject: string, span: Span): boolean {
    const others: Span[] = [];
    for (const [holder, held] of this.byUnit.get(serial) ?? [])
      if (holder !== subject && overlaps(held, span)) others.push(held);
    if (others.length < this.capacity) return true;
    // The most at once are held when one of them begins.
    const starts = Float64Array.from(others, ({ start }) => start).sort();
    const ends = Float64Array.from(others, ({ end }) => end).sort();
    return starts.every((start, at) => at + 1 < this.capacity || ends[at + 1 - this.capacity]! <= start);
  }
}

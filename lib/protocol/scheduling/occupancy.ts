import { rank } from "@/lib/stats/rank";
import type { Span } from "./day";

/** When each person, station or unit is taken. One thing's spans never overlap, so they are sorted by end too. */
export class Occupancy {
  private readonly spans = new Map<string, Span[]>();

  take(key: string, span: Span): void {
    const own = this.spans.get(key) ?? [];
    own.splice(
      rank(own, ({ start }) => start < span.start),
      0,
      span,
    );
    this.spans.set(key, own);
  }

  isFree(key: string, { start, end }: Span): boolean {
    const own = this.spans.get(key) ?? [];
    return (own[rank(own, (span) => span.end <= start)]?.start ?? Infinity) >= end;
  }
}

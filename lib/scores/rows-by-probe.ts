import type { ScoreIndex } from "./score-index";
import type { Block } from "./table";

/**
 * Rows gathered by probe, 16 bytes each, seen through two arrays. Row r has its score at `scores[2r]`, its reference's
 * instance code at `words[4r + 2]`, and its position in the tables, taken one after another, at `words[4r + 3]`.
 */
export interface ProbeRows {
  probe: number;
  from: number;
  to: number;
  scores: Float64Array;
  words: Int32Array;
}

/** 512 MB. More rows than this are gathered in up to four passes, so that time stays in proportion. */
const ROWS_PER_PASS = 2 ** 25;

/** Every probe of the index in turn, with its rows: a counting sort, so shuffled files cost little more than sorted ones. */
export function* rowsByProbe(
  index: ScoreIndex,
  rowsPerPass = Math.max(ROWS_PER_PASS, Math.ceil(index.rows / 4)),
): Iterable<ProbeRows> {
  const { probes } = index;
  const largest = probes.reduce((most, { rows }) => Math.max(most, rows), 0);
  const capacity = Math.min(index.rows, rowsPerPass + largest);
  const scores = new Float64Array(2 * capacity);
  const words = new Int32Array(scores.buffer);
  // Where each probe's next row goes, or −1 for a probe of another pass.
  const next = new Int32Array(probes.length);

  for (let first = 0, end = 0; first < probes.length; first = end) {
    next.fill(-1);
    for (let rows = 0; end < probes.length && rows + probes[end]!.rows <= capacity; end++) {
      next[end] = rows;
      rows += probes[end]!.rows;
    }
    let position = 0;
    for (const codes of index.tables) {
      for (const block of codes.table.blocks()) {
        scatter(block, codes, position, next, scores, words);
        position += block.score.length;
      }
    }
    for (let probe = first; probe < end; probe++) {
      yield { probe, from: next[probe]! - probes[probe]!.rows, to: next[probe]!, scores, words };
    }
  }
}

function scatter(
  { probe, reference, score }: Block,
  { probeCodes, referenceCodes }: ScoreIndex["tables"][number],
  position: number,
  next: Int32Array,
  scores: Float64Array,
  words: Int32Array,
): void {
  for (let at = 0; at < score.length; at++) {
    const code = probeCodes[probe[at]!]!;
    const row = next[code]!;
    if (row < 0) continue;
    next[code] = row + 1;
    scores[2 * row] = score[at]!;
    words[4 * row + 2] = referenceCodes[reference[at]!]!;
    words[4 * row + 3] = position + at;
  }
}

import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { probit } from "@/lib/stats/probit";
import { seededUniform } from "@/lib/stats/random";

export const BENCH_FOLDER = join(tmpdir(), "upperbound-bench");

export interface Design {
  people: number;
  fingers?: number;
  attempts?: number;
  shuffled?: boolean;
}

const FINGERS = ["right-index", "left-index", "right-thumb", "left-thumb"];

export const rowsOf = ({ people, fingers = 1, attempts = 1 }: Design) => (people * fingers) ** 2 * 5 * attempts;

/** A synthetic full cross-comparison with five transactions and normal scores. It is kept between runs. */
export function scoreFile(design: Design) {
  const { people, fingers = 1, attempts = 1, shuffled = false } = design;
  const path = join(BENCH_FOLDER, `scores-${people}-${fingers}-${attempts}-${shuffled}.csv`);
  if (existsSync(path)) return path;
  mkdirSync(BENCH_FOLDER, { recursive: true });
  const uniform = seededUniform(people);
  const instances = Array.from(
    { length: people * fingers },
    (_, at) => `P${String(Math.floor(at / fingers) + 1).padStart(4, "0")},${FINGERS[at % fingers]}`,
  );
  const rows = rowsOf(design);
  const order = shuffled ? new Int32Array(rows) : undefined;
  for (let at = 0; order && at < rows; at++) {
    const other = Math.floor(uniform() * (at + 1));
    [order[at], order[other]] = [order[other], at];
  }
  const file = openSync(`${path}.part`, "w");
  let text = "reference_subject,reference_instance,probe_subject,probe_instance,transaction,attempt,score\n";
  for (let at = 0; at < rows; at++) {
    const row = order?.[at] ?? at;
    const [reference, attempt] = [row % instances.length, Math.floor(row / instances.length)];
    const transaction = Math.floor(attempt / attempts);
    const probe = Math.floor(transaction / 5);
    const score = (probe === reference ? 85 : 45) + 7 * probit(uniform());
    text += `${instances[reference]},${instances[probe]},${(transaction % 5) + 1},${(attempt % attempts) + 1},${score.toFixed(5)}\n`;
    if (text.length > 1e6 || at === rows - 1) {
      writeFileSync(file, text);
      text = "";
    }
  }
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}

/** The threshold at which these scores have the given FMR. */
export const thresholdFor = (fmr: number) => (45 - 7 * probit(fmr)).toFixed(2);

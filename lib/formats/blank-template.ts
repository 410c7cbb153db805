import { csvLine } from "./csv-writer";
import { type FileKind, TARGET_COLUMNS } from "./target-columns";

/** Each stands in for others, or serves another program's layout. */
const LEFT_OUT = ["first_name", "last_name", "decision", "reference_sample_id", "return_code", "probe_attack_type"];

/** A CSV header to fill in. It has no example row, which could be left in and counted. */
export function blankTemplate(kind: FileKind): string {
  const columns = TARGET_COLUMNS[kind].filter(({ name, isTemplate }) => !isTemplate && !LEFT_OUT.includes(name));
  return `${csvLine(columns.map(({ name }) => name))}\n`;
}

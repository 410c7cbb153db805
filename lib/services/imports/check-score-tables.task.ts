import { checkTables } from "@/lib/scores/check-tables";
import { withScoreTables, type TableFile } from "./score-tables";

export function checkScoreTables(files: TableFile[]): void {
  withScoreTables(files, checkTables);
}

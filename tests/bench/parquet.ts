import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readScores } from "@/lib/scores/read-scores";
import { writeParquet } from "@/lib/scores/write-parquet";
import { BENCH_FOLDER, scoreFile } from "./inputs";
import { median, printHeader, printRow } from "./timing";

async function timed(work: () => Promise<unknown>) {
  const seconds = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    await work();
    seconds.push((performance.now() - start) / 1000);
  }
  return `${median(seconds).toFixed(1)} s`;
}

export async function benchParquet() {
  const parquet = join(BENCH_FOLDER, "scores.parquet");
  const read = (path: string) => readScores({ path, name: path });
  const megabytes = (path: string) => `${Math.round(statSync(path).size / 1e6)} MB`;
  printHeader("Rows", "CSV", "Parquet", "Read CSV", "Write Parquet", "Read Parquet");
  for (const people of [776, 2450]) {
    const csv = scoreFile({ people });
    const table = await read(csv);
    const times = [
      await timed(async () => (await read(csv)).close()),
      await timed(() => writeParquet(table, parquet)),
      await timed(async () => (await read(parquet)).close()),
    ];
    printRow(table.rows.toLocaleString("en"), megabytes(csv), megabytes(parquet), ...times);
    table.close();
    rmSync(parquet);
  }
}

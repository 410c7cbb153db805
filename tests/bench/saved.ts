import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chunk } from "es-toolkit";
import { analyse, cell } from "./analyse";
import { BENCH_FOLDER, rowsOf, scoreFile, thresholdFor } from "./inputs";
import { printHeader, printRow, race } from "./timing";

const PEOPLE = 776;

const body = (csv: string) => csv.slice(csv.indexOf("\n") + 1);
const columns = (csv: string, as: string) => body(csv).replace(/^(\w+),.*?,(\w+),.*?,(\d),\d,(.*)$/gm, as);

function matrix(csv: string) {
  const rows = chunk(body(csv).trimEnd().split("\n"), PEOPLE);
  const cells = (row: string[], at: number) => row.map((line) => line.split(",")[at]);
  return [`,${cells(rows[0], 0)}`, ...rows.map((row) => `${row[0].split(",")[2]},${cells(row, 6)}`)].join("\n");
}

const FORMS: { label: string; make: (csv: string) => string | Buffer; options?: string[]; refused?: true }[] = [
  { label: "Plain CSV", make: (csv) => csv },
  { label: "Byte-order mark and CRLF", make: (csv) => `\ufeff${csv.replaceAll("\n", "\r\n")}\r\n` },
  { label: "Title, blank rows and comments", make: (csv) => `Scores\n\n${csv.replaceAll("00\n", "00\n\n# note\n")}` },
  { label: "Trailing delimiter", make: (csv) => csv.replaceAll("\n", ",\n") },
  { label: "Gzip", make: (csv) => gzipSync(csv, { level: 1 }) },
  { label: "Windows-1252", make: (csv) => csv, options: ["--encoding", "windows-1252"] },
  { label: "bob's four columns", make: (csv) => columns(csv, "$1 $2 $2/$3 $4") },
  {
    label: "NIST log",
    make: (csv) => `enrollTempl verifTempl simScore returnCode\n${columns(csv, "$1_0.t $2_$3.t $4 0")}`,
    options: ["--name-pattern", "{subject}_{transaction}.t"],
  },
  { label: "List of one class", make: (csv) => columns(csv, "$1 $2 $4"), options: ["--non-mated"] },
  { label: "Matrix", make: matrix },
  { label: "Refused: last row cut short", make: (csv) => `${csv}P0001,right-index,P00`, refused: true },
  {
    label: "Refused: conflicting duplicate",
    make: (csv) => `${csv}P0001,right-index,P0002,right-index,1,1,1.5\n`,
    refused: true,
  },
];

/** The same 3 million scores, as people save them. */
export function benchSaved() {
  printHeader("File", "`upperbound analyse`");
  for (const { label, make, options, refused } of FORMS) {
    const file = join(BENCH_FOLDER, `saved-${label.replace(/\W+/g, "-")}`);
    if (!existsSync(file)) writeFileSync(file, make(readFileSync(scoreFile({ people: PEOPLE }), "utf8")));
    const [ours] = race([analyse(file, thresholdFor(0.0001), options)], 3, refused ? 2 : 0);
    if (!refused && JSON.parse(ours.stdout).rows.read !== rowsOf({ people: PEOPLE }))
      throw new Error(`${label}: not every row was read`);
    printRow(label, cell(ours));
  }
}

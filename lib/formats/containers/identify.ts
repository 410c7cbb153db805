import { refuseFile } from "../input-error";
import { firstBytes, type Source } from "../source";

export type Container = "text" | "json-lines" | "xlsx" | "parquet";

const UNPACK = "Unpack it, or pack it with gzip";
const SAVE = "Save it as CSV or XLSX";

/** By their first bytes, in hexadecimal. */
const NOT_READ: [RegExp, string][] = [
  [/^d0cf11e0/, `an old Excel workbook (.xls), or one with a password. ${SAVE}, without a password`],
  [
    /^(425a683.314159|fd377a585a00|28b52ffd|377abcaf|526172211a07)/,
    `packed with bzip2, xz, zstd, 7-Zip or RAR. ${UNPACK}`,
  ],
  [/^.{514}7573746172(00|202000)/, "a tar archive. Unpack it, and bring its files"],
  [/^1f8b/, "packed twice. Unpack it"],
  [/^(89504e470d0a|ffd8ff)/, "a picture, and a table is needed"],
  [/^255044462d/, "a PDF. Ask for the table that it was made from"],
  [
    /^(53514c69746520666f726d|89484446|934e554d5059|4152524f573100|4d41544c414220.{6}204d4154)/,
    `an SQLite, HDF5, NumPy, Arrow or MATLAB file. ${SAVE}`,
  ],
  [/^(efbbbf)?3c(3f786d6c|21444f43|21646f63|68746d6c)/, `XML or HTML. ${SAVE}`],
];

/** Content decides where it can, because names mislead. Gzip is looked through. */
export async function identify(source: Source): Promise<Container> {
  const bytes = await firstBytes(source);
  const [hex, start] = [bytes.toString("hex"), bytes.toString()];
  const extension = /\.(\w+)(\.gz)?$/.exec(source.name.toLowerCase())?.[1];
  const [, what] = NOT_READ.find(([mark]) => mark.test(hex)) ?? [];
  if (what) throw refuseFile(source, `it is ${what}`);
  if (hex.startsWith("504b0304") || extension === "xlsx") return "xlsx";
  // A text file can begin with a subject called PAR1, but not with a control character after it.
  if (/^50415231(15|19)/.test(hex) || extension === "parquet") return "parquet";
  return /^\s*(\[\s*)?\{\s*"/.test(start) || /^(jsonl|ndjson)$/.test(extension ?? "") ? "json-lines" : "text";
}

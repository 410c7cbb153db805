import { zipObject } from "es-toolkit";
import { InputError } from "@/lib/formats/input-error";
import { linkHash } from "@/lib/platform/audit";
import { IMPORT_KINDS, type ImportKindName } from "@/lib/services/imports/kinds";
import type { Manifest } from "./manifest";
import { readRows } from "./row-files";

type Values = Record<string, string | null>;

/** None, if the table is of a later migration. */
async function* recordsOf({ tables }: Manifest, name: string, folder: string): AsyncIterable<Values[]> {
  const table = tables.find((each) => each.name === name);
  if (table) for await (const rows of readRows(table, folder)) yield rows.map((row) => zipObject(table.columns, row));
}

/** The stored files that a row cannot do without. The whole store travels, so this only tells that one has been lost. */
const NEEDED_FILES: Record<string, (row: Values) => (string | null | undefined)[]> = {
  imports: (row) => [row.table_sha256, IMPORT_KINDS[row.kind as ImportKindName]?.keepsOriginal ? row.sha256 : null],
  submissions: (row) => [row.sha256],
  issued_reports: (row) => Object.values<{ sha256: string }>(JSON.parse(row.files!)).map(({ sha256 }) => sha256),
  studies: (row) => [JSON.parse(row.prints ?? "null")?.sha256],
};

/** Describes the first file that a row refers to and the backup lacks. */
export async function missingFile(manifest: Manifest, folder: string): Promise<string | undefined> {
  const present = new Set(manifest.files.map(({ sha256 }) => sha256));
  for (const [table, neededBy] of Object.entries(NEEDED_FILES)) {
    for await (const rows of recordsOf(manifest, table, folder)) {
      const missing = rows.flatMap(neededBy).find((sha256) => sha256 && !present.has(sha256));
      if (missing) return `files/${missing} is missing, and a row of ${table} refers to it`;
    }
  }
  return undefined;
}

/** Computes every hash of every chain again. Entries are saved in the order of their key. */
export async function checkChains(manifest: Manifest, folder: string): Promise<void> {
  const broken = (chain: string, at: number): InputError =>
    new InputError(`The audit chain “${chain}” is broken at entry ${at}, so its history has been altered.`);
  const ends = new Map<string, { length: number; head: string }>();
  const endOf = (chain: string): { length: number; head: string } => ends.get(chain) ?? { length: 0, head: "" };

  for await (const rows of recordsOf(manifest, "audit_entries", folder)) {
    for (const { chain, position, entry, hash } of rows) {
      const length = endOf(chain!).length + 1;
      const head = linkHash(endOf(chain!).head, chain!, length, entry!);
      if (Number(position) !== length || hash !== head) throw broken(chain!, length);
      ends.set(chain!, { length, head });
    }
  }
  for await (const rows of recordsOf(manifest, "audit_chains", folder)) {
    for (const { chain, length, head } of rows) {
      const end = endOf(chain!);
      if (Number(length) !== end.length) throw broken(chain!, Math.min(Number(length), end.length) + 1);
      if (head !== end.head) throw broken(chain!, end.length);
    }
  }
}

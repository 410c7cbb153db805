import { sumBy } from "es-toolkit";
import { z } from "zod";
import { checkedJson, parseJson, refuseNewer } from "@/lib/formats/json-text";
import { formatCount } from "@/lib/formats/numbers";
import { MATCHERS_FILE, SECRETS_FILE, SIGNING_KEY_FILE } from "@/lib/platform/data-folder";

export const BACKUP_FORMAT = 1;
export const MANIFEST_FILE = "backup.json";

/** What travels from the top of the data folder. */
export const KEY_FILES = [SECRETS_FILE, SIGNING_KEY_FILE, MATCHERS_FILE] as const;

const count = z.int().min(0);
const identifier = z.string().regex(/^\w{1,63}$/);
const measured = { size: count, sha256: z.string().regex(/^[0-9a-f]{64}$/) };

/** Every name in it is a bare word, a hash or one of ours, so none can choose where it is written. */
const manifestSchema = z.strictObject({
  formatVersion: z.int().min(1),
  id: z.uuid(),
  takenAt: z.iso.datetime(),
  softwareVersion: z.string().max(100),
  migrations: z.array(count.max(8.64e15)).min(1),
  sequences: z.array(z.strictObject({ name: identifier, value: z.string().regex(/^-?\d{1,19}$/) })),
  tables: z.array(z.strictObject({ name: identifier, columns: z.array(identifier), rows: count, ...measured })),
  keys: z.array(z.strictObject({ name: z.enum(KEY_FILES), ...measured })),
  files: z.array(z.strictObject(measured)),
});
export type Manifest = z.infer<typeof manifestSchema>;
export type SavedTable = Manifest["tables"][number];

export function parseManifest(text: string): Manifest {
  const given = parseJson(MANIFEST_FILE, text);
  refuseNewer(MANIFEST_FILE, given, { formatVersion: BACKUP_FORMAT });
  return checkedJson(MANIFEST_FILE, manifestSchema, given);
}

export const rowsFile = (table: string): string => `rows/${table}.jsonl`;

export interface Part {
  /** In the archive, and in the folder where the archive is put together or taken apart. */
  path: string;
  size: number;
  sha256: string;
}

export const PART_FOLDERS = ["rows", "keys", "files"];

export function partsOf({ tables, keys, files }: Manifest): Part[] {
  return [
    ...keys.map((key) => ({ ...key, path: `keys/${key.name}` })),
    ...tables.map((table) => ({ ...table, path: rowsFile(table.name) })),
    ...files.map((file) => ({ ...file, path: `files/${file.sha256}` })),
  ];
}

export interface BackupSummary {
  id: string;
  takenAt: string;
  rows: number;
  files: number;
  /** Before compression. */
  bytes: number;
}

export function summaryOf(manifest: Manifest): BackupSummary {
  const { id, takenAt, tables, files } = manifest;
  const bytes = sumBy(partsOf(manifest), ({ size }) => size);
  return { id, takenAt, rows: sumBy(tables, ({ rows }) => rows), files: files.length, bytes };
}

export const megabytes = (bytes: number): string => `${formatCount(Math.ceil(bytes / 1e6))} MB`;

export const backupName = (at: Date): string =>
  `upperbound-backup-${at.toISOString().slice(0, 19).replaceAll(":", "")}Z.zip`;

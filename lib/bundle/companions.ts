import { toCsv } from "@/lib/formats/csv-writer";
import type { CampaignRecords } from "@/lib/protocol/campaign";
import { AMENDMENTS_FILE, EXCLUSIONS_FILE, README_FILE } from "./layout";
import { README } from "./readme";

function spreadsheet<Key extends string>(rows: Record<Key, string>[], keys: Key[]): string {
  // Without the byte-order mark, Excel reads UTF-8 as Western European.
  return `\ufeff${toCsv(rows, Object.fromEntries(keys.map((key) => [key, (row: Record<Key, string>) => row[key]])))}`;
}

/** The files that are there for a human reader, by name. Nothing is computed from them. */
export function companionsOf({ exclusions, amendments }: CampaignRecords): Record<string, string> {
  const changes = amendments.flatMap(({ changes, ...amendment }) => changes.map((one) => ({ ...amendment, ...one })));
  return {
    [README_FILE]: README,
    [EXCLUSIONS_FILE]: spreadsheet(exclusions, ["subject", "instance", "transaction", "reason", "by", "at"]),
    [AMENDMENTS_FILE]: spreadsheet(changes, ["field", "from", "to", "reason", "by", "at"]),
  };
}

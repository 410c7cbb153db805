import { toCsv } from "@/lib/formats/csv-writer";
import type { CampaignRecords } from "@/lib/protocol/campaign";

/** The exclusions and amendments of campaign.json again, by file name, for a reader with a spreadsheet. */
export function recordTables({ exclusions, amendments }: CampaignRecords): Record<string, string> {
  const changes = amendments.flatMap(({ changes, ...amendment }) => changes.map((one) => ({ ...amendment, ...one })));
  const columns = <Key extends string>(...keys: Key[]): Record<string, (row: Record<Key, string>) => string> =>
    Object.fromEntries(keys.map((key) => [key, (row: Record<Key, string>) => row[key]]));
  // Without the byte-order mark, Excel reads UTF-8 as Western European.
  return {
    "exclusions.csv": `\ufeff${toCsv(exclusions, columns("subject", "instance", "transaction", "reason", "by", "at"))}`,
    "amendments.csv": `\ufeff${toCsv(changes, columns("field", "from", "to", "reason", "by", "at"))}`,
  };
}

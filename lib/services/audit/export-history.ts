import { csvLine } from "@/lib/formats/csv-writer";
import { formatCount } from "@/lib/formats/numbers";
import { ServiceError } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { describeOrFlag, type EntryView } from "./describe-entry";
import { matching } from "./matching";
import { countUpTo, inBatches, timeZoneOf, wholeChain } from "./records";
import { historyFilterSchema } from "./schemas";

const MOST_ENTRIES = 500_000;

/** One line for each record that the entry changed. */
function linesOf({ position, at, time, who, what, reason, hash, changes }: EntryView): string[] {
  return (changes.length > 0 ? changes : [null]).map((change) => {
    const { kind = "", name = "", id = "" } = change?.record ?? {};
    const side = (which: "from" | "to"): string =>
      (change?.fields ?? [])
        .flatMap((each) => (each[which] === null ? [] : `${each.field}: ${each[which]}`))
        .join("\n");
    return `${csvLine([position, time, at, who, what, kind, name, id, side("from"), side("to"), reason, hash])}\r\n`;
  });
}

/** Every entry that passes the filter, oldest first. */
export const exportHistory = defineRead({
  name: "export-history",
  input: historyFilterSchema,
  permission: "lab.use",
  async run({ db, actor, input }): Promise<File> {
    await wholeChain(db, actor, input.campaignId);
    const timeZone = await timeZoneOf(db, input.campaignId);
    const where = await matching(db, actor, input, timeZone);
    if ((await countUpTo(db, where, MOST_ENTRIES)) > MOST_ENTRIES)
      throw new ServiceError(
        "invalid",
        `An export holds at most ${formatCount(MOST_ENTRIES)} entries. Choose fewer days.`,
      );

    const header = `Entry,Time (${timeZone}),Instant,Who,Action,Kind of record,Record,Record id,Before,After,Reason,Hash`;
    // Excel needs the byte-order mark to read UTF-8.
    const parts = [new Blob([`\ufeff${header}\r\n`])];
    for await (const rows of inBatches(db, where))
      parts.push(new Blob([rows.flatMap((row) => linesOf(describeOrFlag(row, input, timeZone))).join("")]));
    return new File(parts, "history.csv", { type: "text/csv" });
  },
});

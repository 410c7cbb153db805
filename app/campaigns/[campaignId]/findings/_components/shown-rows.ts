import type { Finding } from "@/lib/protocol/evaluation";
import { zonedTime } from "@/lib/report/zoned-time";
import { logHref } from "../../_components/links";
import type { ShownRow } from "./finding-rows";

export function shownRowsOf(campaignId: string, { rows }: Finding, timeZone: string, hasLog: boolean): ShownRow[] {
  return rows.map(({ time, ...row }, key) => {
    const { subject, instance, transaction, source } = row;
    // A row of the scores may be one that the log lacks, so its link shows all of that person's transactions.
    const chosen = source ? { instance: [instance], transaction: [transaction] } : {};
    const href = hasLog && subject ? logHref(campaignId, { subject: [subject], ...chosen }) : null;
    return { ...row, key, href, time: time === null ? null : zonedTime(time, timeZone) };
  });
}

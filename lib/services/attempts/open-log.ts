import { isDeepStrictEqual } from "node:util";
import { and, desc, eq, isNotNull } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import type { FileOptions } from "@/lib/formats/file-options";
import { isSameDate, localDate } from "@/lib/protocol/local-date";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { loadLastSubmission } from "@/lib/services/reports/records";

/** Each post writes its log anew, so the log must stay short. */
const FULL_ROWS = 500;

export type PostedLog = typeof imports.$inferSelect;

/** The log that a poster's next attempts join, or the name of a new one, and the ids of all their logs. */
export async function openLog(
  tx: Database,
  { campaignId, poster, options }: { campaignId: string; poster: string; options: FileOptions },
): Promise<{ name: string; open?: PostedLog; ownLogs: string[] }> {
  const { plan, frozenAt } = await loadCampaign(tx, campaignId);
  const inCampaign = eq(imports.campaignId, campaignId);
  const own = await tx
    .select()
    .from(imports)
    .where(and(inCampaign, eq(imports.poster, poster)))
    .orderBy(desc(imports.createdAt));
  const [last] = own;
  const ownLogs = own.map(({ id }) => id);
  // A submitted report rests on the files as they were, and a pilot's log can be withdrawn by itself.
  const closings = [(await loadLastSubmission(tx, campaignId))?.submittedAt, frozenAt];
  const isOpen =
    last &&
    !last.withdrawnAt &&
    last.rows < FULL_ROWS &&
    isSameDate(last.createdAt.getTime(), Date.now(), plan.timeZone) &&
    isDeepStrictEqual(last.options, options) &&
    closings.every((at) => !at || at <= last.createdAt);
  if (isOpen) return { name: last.name, open: last, ownLogs };

  const number = (await tx.$count(imports, and(inCampaign, isNotNull(imports.poster)))) + 1;
  return { name: `posted-${localDate(Date.now(), plan.timeZone)}-${number}.csv`, ownLogs };
}

import { exclusions } from "@/db/schema/findings";
import { seriesOf, transactionKey } from "@/lib/formats/attempt";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { attemptOfEntry } from "@/lib/protocol/counting/cover-entries";
import { pilotEndOf } from "@/lib/protocol/pilot";
import { placeRows } from "@/lib/protocol/placing/place-rows";
import { campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { excludeTransactionSchema } from "./schemas";

/** Only a transaction that is in the log, so that none can be excluded before its outcome is on record. */
export const excludeTransaction = defineWrite({
  name: "exclude-transaction",
  input: excludeTransactionSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, reason, ...which } }) {
    const campaign = campaignOf(await loadInputs(tx, campaignId));
    const [key, pilotEnd] = [transactionKey(which, "verification"), pilotEndOf(campaign)];
    if (
      ![...placeRows(campaign).attempts, ...campaign.entries.map(attemptOfEntry)].some(
        (row) => row.time >= pilotEnd && transactionKey(row, seriesOf(row.kind)) === key,
      )
    )
      throw new ServiceError("not-found", "The test's log has no such mated or non-mated transaction.");
    await refuseNameOf(tx, campaignId, which.subject, reason);

    const [row] = await tx
      .insert(exclusions)
      .values({ ...which, campaignId, reason, by: actor.name })
      .onConflictDoNothing()
      .returning({ id: exclusions.id });
    if (!row) throw new ServiceError("conflict", "Someone has already excluded it. Reload to see their reason.");
    await inputsChanged(tx, campaignId, actor);
    return { result: { exclusionId: row.id }, audit: { record: { type: "exclusion", ...row }, after: which, reason } };
  },
});

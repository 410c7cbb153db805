import { eq } from "drizzle-orm";
import { observations } from "@/db/schema/findings";
import { sessions, stationEntries } from "@/db/schema/sessions";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { correct } from "@/lib/protocol/station/correct";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { loadAtStation, underWay, unlessRefused } from "./records";
import { correctEntrySchema } from "./schemas";

export const correctEntry = defineWrite({
  name: "correct-entry",
  input: correctEntrySchema,
  permission: "campaign.run-sessions",
  async current({ tx, input }) {
    const at = await loadAtStation(tx, input);
    const index = at.rows.findIndex(({ id }) => id === input.entryId);
    return { at, before: found(at.visit?.entries[index], "The entry"), version: at.rows[index]!.version };
  },
  async run({ tx, actor, input: { campaignId, sessionId, entryId, after, reason } }, { at, before }) {
    // Once the session is over the attempt cannot be made again, so removing it would drop what was seen.
    const visit = after ? at.visit! : underWay(at);
    await refuseNameOf(tx, campaignId, at.subject, reason);
    const correction = { before, after, reason, by: actor.name, at: new Date().toISOString() };
    const { run } = unlessRefused(correct(visit, correction));

    const row = eq(stationEntries.id, entryId);
    await (after ? tx.update(stationEntries).set(after).where(row) : tx.delete(stationEntries).where(row));
    await tx.update(sessions).set({ run }).where(eq(sessions.id, sessionId));
    const outcome = ({ outcome, durationMs }: NonNullable<typeof after>): string =>
      durationMs === null ? outcome : `${outcome} in ${durationMs} ms`;
    const attempt = `${before.instance} ${before.kind} ${before.transaction}, attempt ${before.attempt}`.trim();
    const note = `${attempt}: ${outcome(before)} → ${after ? outcome(after) : "removed"}. ${reason}`;
    await tx
      .insert(observations)
      .values({ campaignId, subject: at.subject, at: new Date(correction.at), kind: "correction", note });
    await inputsChanged(tx, campaignId, actor);
    const record = { type: "station-entry", id: entryId, name: `${at.subject} ${attempt}` };
    const also = [{ record: { type: "session", id: sessionId } }];
    return { result: null, audit: { record, before, after: after && { ...before, ...after }, reason, also } };
  },
});

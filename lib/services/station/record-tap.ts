import { eq } from "drizzle-orm";
import { observations } from "@/db/schema/findings";
import { sessions, stationEntries } from "@/db/schema/sessions";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { consentObstacle } from "@/lib/protocol/station/checks";
import { takeTap } from "@/lib/protocol/station/tap";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadAtStation, underWay, unlessRefused } from "./records";
import { recordTapSchema } from "./schemas";

export const recordTap = defineWrite({
  name: "record-tap",
  input: recordTapSchema,
  permission: "campaign.run-sessions",
  async run({ tx, actor, input }) {
    const { campaignId, sessionId, tap } = input;
    const at = await loadAtStation(tx, input);
    // The answer to it was lost. It stands, whatever has happened since.
    if (at.visit?.run.taps.includes(tap.id)) return { result: null, audit: null };
    const before = underWay(at);
    const obstacle = consentObstacle(at.campaign);
    if (obstacle) throw new ServiceError("conflict", obstacle);

    const { run, entries, campaign } = unlessRefused(takeTap(before, tap, Date.now()));
    const entry = entries[before.entries.length];
    const seen = campaign.observations[before.campaign.observations.length];
    await tx.update(sessions).set({ run }).where(eq(sessions.id, sessionId));
    if (entry) await tx.insert(stationEntries).values({ ...entry, at: new Date(entry.at), campaignId, sessionId });
    if (seen) await tx.insert(observations).values({ ...seen, at: new Date(seen.at), campaignId });
    if (tap.type !== "give-up") await inputsChanged(tx, campaignId, actor);
    const after = entry ?? seen ?? run.steps[before.run.steps.length] ?? { subject: at.subject, givenUp: run.givenUp };
    return { result: null, audit: { record: { type: "session", id: sessionId }, after } };
  },
});

import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { needsWipe } from "@/lib/protocol/station/checks";
import { guide } from "@/lib/protocol/station/next-step";
import { latestIn } from "@/lib/protocol/station/visit";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadAtStation, underWay } from "./records";
import { endSessionSchema } from "./schemas";

/** It leaves the entries as they are: a transaction that was begun counts, finished or not. */
export const endSession = defineWrite({
  name: "end-session",
  input: endSessionSchema,
  permission: "campaign.run-sessions",
  async run({ tx, actor, input }) {
    const { sessionId, referencesWiped } = input;
    const at = await loadAtStation(tx, input);
    const visit = underWay(at);
    const now = Math.max(Date.now(), latestIn(visit));
    if (!referencesWiped && needsWipe(at.campaign, guide(visit, now).progress))
      throw invalidField("referencesWiped", "Wipe their references from the unit first");
    const endedAt = new Date(now);
    await tx.update(sessions).set({ state: "done", endedAt }).where(eq(sessions.id, sessionId));
    await inputsChanged(tx, input.campaignId, actor);
    const before = { state: at.session.state };
    const after = { subject: at.subject, state: "done", endedAt, referencesWiped };
    return { result: null, audit: { record: { type: "session", id: sessionId }, before, after } };
  },
});

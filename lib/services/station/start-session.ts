import { eq } from "drizzle-orm";
import { union } from "es-toolkit";
import { observations } from "@/db/schema/findings";
import { sessions } from "@/db/schema/sessions";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { can } from "@/lib/platform/permissions";
import { defineWrite } from "@/lib/platform/service";
import { describeEarliest } from "@/lib/protocol/station/checks";
import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { gapOverrideOf } from "@/lib/services/sessions/records";
import { checksOf, loadAtStation } from "./records";
import { startSessionSchema } from "./schemas";

export const startSession = defineWrite({
  name: "start-session",
  input: startSessionSchema,
  permission: "campaign.run-sessions",
  async run({ tx, actor, input }) {
    const { campaignId, sessionId, build, recording } = input;
    const at = await loadAtStation(tx, input);
    const { session, subject, campaign } = at;
    if (session.state !== "booked" && session.state !== "checked-in") {
      const why = at.visit ? "has already started" : "was cancelled or missed";
      throw new ServiceError("conflict", `This session ${why}. Reload to see it.`);
    }
    const { obstacle, earliest, needsReferences } = await checksOf(tx, at);
    if (obstacle) throw new ServiceError("conflict", obstacle);

    const early = earliest !== null && Date.now() < earliest;
    const given = early && can(actor, "campaign.manage-calendar") ? input.reason : "";
    const overrideReason = given || gapOverrideOf(session);
    if (early && !overrideReason) throw invalidField("reason", describeEarliest(earliest, campaign.plan));
    if (given) await refuseNameOf(tx, campaignId, subject, given);

    const { firmware } = campaign.plan.toe;
    if (!input.consentConfirmed) throw invalidField("consentConfirmed", "Ask whether they still consent");
    if (needsReferences && !input.referencesLoaded)
      throw invalidField("referencesLoaded", "Check that their references are on the unit");
    if (firmware && build !== firmware && !input.despiteBuild)
      throw invalidField("despiteBuild", `The ToE's build is ${firmware}. Testing another is a violation (5.1).`);

    await freezeIfPlanning(tx, campaignId, actor);
    const startedAt = new Date();
    const run = { build, recording, taps: [], steps: [], givenUp: [], corrections: [] };
    await tx
      .update(sessions)
      .set({
        state: "under-way",
        startedAt,
        run,
        ...(given && { overrideReason, setAside: union(session.setAside, ["gap"]) }),
      })
      .where(eq(sessions.id, sessionId));
    if (early) {
      const note = `Started before the gap had passed: ${overrideReason}`;
      await tx.insert(observations).values({ campaignId, subject, at: startedAt, kind: "override", note });
    }
    await inputsChanged(tx, campaignId, actor);
    const confirmed = { consentConfirmed: true, referencesLoaded: needsReferences };
    const [before, after] = [
      { state: session.state },
      { subject, state: "under-way", startedAt, build, recording, ...confirmed },
    ];
    return { result: null, audit: { record: { type: "session", id: sessionId }, before, after, reason: given } };
  },
});

import { rowDecisions } from "@/db/schema/placing";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/platform/permissions";
import { defineWrite } from "@/lib/platform/service";
import { rowDecisionSchema } from "@/lib/protocol/placing/records";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { refuseAnyName, refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { runTask } from "@/lib/services/run-task";
import { refuseIfOffRoster } from "./records";
import { assignRowsSchema, setRowsAsideSchema } from "./schemas";

const REFUSALS = {
  "not-waiting": "Not all of these rows are waiting any more. Reload to see which are.",
  decided: "An earlier decision names one of these rows, and no longer fits it. Undo that one first.",
  "own-ids": "The log itself gives one of these rows another subject, reference or kind.",
  instance: "Name the instance if this subject's other rows do, and otherwise leave it empty.",
  clashes:
    "That clashes with another row. Check that the transaction's id is free or that of this visit's step, and that its rows lie within ten minutes.",
};

/** Only rows that wait, so that nobody overrules a session by hand. */
async function decide(tx: Database, actor: Actor, { campaignId, ...input }: { campaignId: string }): Promise<Decided> {
  const decision = rowDecisionSchema.parse({ ...input, by: actor.name, at: new Date().toISOString() });
  const outcome = await runTask("tryDecision", { inputs: await loadInputs(tx, campaignId), decision });
  if (outcome !== "settles") throw new ServiceError("conflict", REFUSALS[outcome]);
  const { at, by, reason, ...after } = decision;
  const [row] = await tx
    .insert(rowDecisions)
    .values({ ...after, campaignId, by, reason })
    .returning({ id: rowDecisions.id });
  await inputsChanged(tx, campaignId, actor);
  return { result: { decisionId: row!.id }, audit: { record: { type: "row-decision", id: row!.id }, after, reason } };
}

interface Decided {
  result: { decisionId: string };
  audit: { record: { type: string; id: string }; after: object; reason: string };
}

export const assignRows = defineWrite({
  name: "assign-rows",
  input: assignRowsSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input }) {
    await refuseIfOffRoster(tx, input.campaignId, input.subject);
    await refuseNameOf(tx, input.campaignId, input.subject, input.reason);
    return decide(tx, actor, input);
  },
});

export const setRowsAside = defineWrite({
  name: "set-rows-aside",
  input: setRowsAsideSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input }) {
    await refuseAnyName(tx, input.campaignId, input.reason);
    return decide(tx, actor, input);
  },
});

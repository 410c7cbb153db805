import { incentives } from "@/db/schema/visits";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { ATTENDED, isPaid, loadVisit } from "./records";
import { recordIncentiveSchema } from "./schemas";

export const recordIncentive = defineWrite({
  name: "record-incentive",
  input: recordIncentiveSchema,
  permission: "campaign.run-sessions",
  async run({ tx, actor, input }) {
    const { id, subject, state } = await loadVisit({ tx, input });
    if (!ATTENDED.includes(state))
      throw new ServiceError("conflict", `${subject} has not checked in for this session.`);
    if (await isPaid(tx, id)) throw new ServiceError("conflict", `${subject} has already been paid for this session.`);
    const { amount, currency } = input;
    await tx.insert(incentives).values({ sessionId: id, amount, currency, by: actor.name, at: new Date() });
    return { result: null, audit: { record: { type: "incentive", id }, after: { subject, amount, currency } } };
  },
});

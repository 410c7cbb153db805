import { eq, getTableColumns } from "drizzle-orm";
import { sumBy } from "es-toolkit";
import { sessions } from "@/db/schema/sessions";
import { incentives } from "@/db/schema/visits";
import { groupInto } from "@/lib/formats/group-into";
import { defineRead } from "@/lib/platform/service";
import { Day } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { inCampaignSchema } from "@/lib/services/schemas";
import { ATTENDED, type Incentive, loadIdentities, loadVisits, type Visit } from "./records";

export type Money = Pick<Incentive, "amount" | "currency">;

export interface IncentiveRow extends Pick<Visit, "subject" | "kind" | "startsAt"> {
  sessionId: string;
  name: string | null;
  payment: Incentive | null;
}

/** One for each currency, added up in thousandths so that 0.1 and 0.2 make 0.3. */
function totalsOf(payments: Money[]): Money[] {
  return [...groupInto(payments, ({ currency }) => currency)].map(([currency, own]) => ({
    currency,
    amount: sumBy(own, ({ amount }) => Math.round(amount * 1000)) / 1000,
  }));
}

/** Every session that was attended or paid. A payment belongs to the day on which it was made. */
export const listIncentives = defineRead({
  name: "list-incentives",
  input: inCampaignSchema,
  permission: "campaign.run-sessions",
  async run({ db, actor, input: { campaignId } }) {
    const { timeZone } = (await loadCampaign(db, campaignId)).plan;
    const payments = await db
      .select(getTableColumns(incentives))
      .from(incentives)
      .innerJoin(sessions, eq(sessions.id, incentives.sessionId))
      .where(eq(sessions.campaignId, campaignId))
      .orderBy(incentives.at);
    const paymentOf = new Map(payments.map((payment) => [payment.sessionId, payment]));
    const identities = await loadIdentities(db, actor, campaignId);
    const rows = (await loadVisits(db, campaignId))
      .filter(({ id, state }) => ATTENDED.includes(state) || paymentOf.has(id))
      .map(({ id, subject, kind, startsAt }): IncentiveRow => {
        const name = identities.get(subject)?.name ?? null;
        return { sessionId: id, subject, name, kind, startsAt, payment: paymentOf.get(id) ?? null };
      });
    const latest = payments.findLast(({ amount }) => amount > 0);
    return {
      timeZone,
      today: Day.at(Date.now(), timeZone).date,
      rows,
      totals: totalsOf(payments),
      days: [...groupInto(payments, ({ at }) => Day.at(at.getTime(), timeZone).date)].map(([date, own]) => ({
        date,
        payments: own.length,
        totals: totalsOf(own),
      })),
      /** What the next payment is likely to be. */
      usual: latest ? { amount: latest.amount, currency: latest.currency } : null,
    };
  },
});

import { sumBy } from "es-toolkit";
import { groupInto } from "@/lib/formats/group-into";
import { defineRead } from "@/lib/platform/service";
import { localDay } from "@/lib/protocol/local-date";
import { Day } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { inCampaignSchema } from "@/lib/services/schemas";
import { ATTENDED, type Incentive, loadIdentities, type Visit } from "./records";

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
    const identities = await loadIdentities(db, actor, campaignId);
    const rows = (await loadDossiers(db, campaignId))
      .flatMap(({ subject, sessions }) =>
        sessions
          .filter(({ state, payment }) => ATTENDED.includes(state) || payment)
          .map(({ id, kind, startsAt, payment }): IncentiveRow => {
            const name = identities.get(subject)?.name ?? null;
            return { sessionId: id, subject, name, kind, startsAt, payment };
          }),
      )
      .sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
    const payments = rows.flatMap(({ payment }) => payment ?? []).sort((a, b) => a.at.getTime() - b.at.getTime());
    const latest = payments.findLast(({ amount }) => amount > 0);
    return {
      timeZone,
      today: Day.at(Date.now(), timeZone).date,
      rows,
      totals: totalsOf(payments),
      days: [...groupInto(payments, ({ at }) => localDay(at.getTime(), timeZone)).values()].map((own) => ({
        date: Day.at(own[0]!.at.getTime(), timeZone).date,
        payments: own.length,
        totals: totalsOf(own),
      })),
      /** What the next payment is likely to be. */
      usual: latest ? { amount: latest.amount, currency: latest.currency } : null,
    };
  },
});

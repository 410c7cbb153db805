import { z } from "zod";
import { planSchema } from "@/lib/protocol/plan";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listCampaigns } from "@/lib/services/campaigns/list-campaigns";
import { endpoint } from "../endpoint";
import { cutPage, pageOf, PAGING } from "../paging";

const campaignAnswer = z
  .object({
    id: z.uuid(),
    plan: planSchema,
    synthetic: z.boolean(),
    piloted: z.boolean(),
    archived: z.boolean(),
    frozenAt: z.date().nullable().describe("When collection began"),
    createdAt: z.date(),
  })
  .meta({ id: "Campaign" });

export const CAMPAIGNS = [
  endpoint("GET /campaigns", {
    name: "listCampaigns",
    scope: "campaigns:read",
    summary: "The campaigns that the token may know of, newest first",
    service: listCampaigns,
    extra: PAGING,
    answer: pageOf(campaignAnswer),
    run: async ({ call, input }) => cutPage(await call(), input),
  }),
  endpoint("GET /campaigns/{campaignId}", {
    name: "getCampaign",
    scope: "campaigns:read",
    summary: "A campaign and its plan",
    service: getCampaign,
    answer: campaignAnswer,
  }),
];

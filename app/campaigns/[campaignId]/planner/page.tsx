import { mapValues } from "es-toolkit";
import { Calculator } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { Figure } from "@/app/_components/ui/figure";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { powerChart } from "@/lib/charts/power-chart";
import { parseDecimal } from "@/lib/formats/numbers";
import { can } from "@/lib/platform/permissions";
import { assumptionsSchema } from "@/lib/protocol/planner/assumptions";
import { planCrew } from "@/lib/services/planner/plan-crew";
import type { CampaignPageProps } from "../campaign-pages";
import { AdoptSize } from "./_components/adopt-size";
import { AnswerCard } from "./_components/answer-card";
import { AssumptionsForm } from "./_components/assumptions-form";
import { ErrorsCard } from "./_components/errors-card";
import { RulesCard } from "./_components/rules-card";
import { StagesCard } from "./_components/stages-card";

type PlannerPageProps = CampaignPageProps & { searchParams: Promise<Record<string, string | string[]>> };

export default async function PlannerPage({ params, searchParams }: PlannerPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const asked = assumptionsSchema.safeParse(
    mapValues(await searchParams, (text) => parseDecimal(String(text)) ?? text),
  );
  const assumptions = asked.data ?? assumptionsSchema.parse({});
  const { campaign, forecast, stages } = await read(planCrew, { campaignId, assumptions });
  const mayEdit = can(await viewer(), "campaign.edit-plan");

  return (
    <PageFrame title="Planner" description="How many people it takes to support the claims.">
      {asked.error && (
        <Alert tone="warning" title="The address holds a figure that cannot be used, so the defaults are shown">
          {asked.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}.`).join(" ")}
        </Alert>
      )}
      {forecast ? (
        <>
          <AnswerCard campaign={campaign} forecast={forecast} assumptions={assumptions} mayEdit={mayEdit} />
          {stages && (
            <StagesCard
              sizes={stages}
              chance={assumptions.chance}
              action={
                mayEdit &&
                stages.crew && (
                  <AdoptSize
                    campaign={campaign}
                    people={stages.crew}
                    transactions={forecast.design.transactions}
                    label="Adopt two stages"
                  />
                )
              }
            />
          )}
          <div className="grid gap-5 xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
            <Card title="Assumptions" description="They are kept in the address, so a link shares them.">
              <AssumptionsForm key={JSON.stringify(assumptions)} assumptions={assumptions} plan={campaign.plan} />
            </Card>
            <Card title="Chance of “supported”" description="By the number of people recruited, allowing for losses">
              <Figure
                svg={powerChart(forecast, assumptions.chance)}
                caption="Errors are whole numbers, which makes the curve uneven."
              />
            </Card>
          </div>
          <ErrorsCard forecast={forecast} />
          <RulesCard forecast={forecast} />
        </>
      ) : (
        <Card flush>
          <EmptyState
            icon={Calculator}
            title="No claim to plan for"
            action={<ButtonLink href={`/campaigns/${campaign.id}/plan`}>Open the plan</ButtonLink>}
          >
            The size of the crew follows from the claimed FAR and FRR. Enter at least one in the plan.
          </EmptyState>
        </Card>
      )}
    </PageFrame>
  );
}

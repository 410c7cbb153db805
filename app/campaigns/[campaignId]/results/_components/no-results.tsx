import { ChartSpline, FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { can } from "@/lib/platform/permissions";

/** `what` names, in the plural, what the page will show. */
export async function NoResults({ campaignId, what }: { campaignId: string; what: string }): Promise<ReactNode> {
  const mayImport = can(await viewer(), "campaign.import");
  const action = mayImport && (
    <ButtonLink href={`/campaigns/${campaignId}/imports`} variant="primary" icon={FileUp}>
      Import files
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState icon={ChartSpline} title="No results yet" action={action}>
        {what} appear here once {mayImport ? "you import" : "an evaluator imports"} a device log or a score file.
      </EmptyState>
    </Card>
  );
}

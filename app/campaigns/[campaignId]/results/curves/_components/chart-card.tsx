import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { Figure } from "@/app/_components/ui/figure";
import { CHART_FORMATS } from "@/lib/charts/chart-file";
import { type ChartName, CURVE_CHARTS } from "@/lib/charts/curve-charts";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Plan } from "@/lib/protocol/plan";

export interface CurvesProps {
  campaignId: string;
  plan: Plan;
  evaluation: Evaluation;
}

interface ChartCardProps extends CurvesProps {
  chart: ChartName;
  /** Other target FMRs, as typed. */
  targets?: string;
  /** Takes the place of the plain picture. */
  figure?: ReactNode;
  children?: ReactNode;
}

export function ChartCard({
  chart,
  campaignId,
  plan,
  evaluation,
  targets,
  figure,
  children,
}: ChartCardProps): ReactNode {
  const { title, caption, draw, hasData } = CURVE_CHARTS[chart];
  const downloads = CHART_FORMATS.map((format) => (
    <ButtonLink
      key={format}
      href={`/api/campaigns/${campaignId}/chart?${new URLSearchParams({ chart, format, ...(targets && { targets }) })}`}
      download
      size="small"
      variant="ghost"
      icon={Download}
    >
      {format.toUpperCase()}
      <span className="sr-only"> of {title}</span>
    </ButtonLink>
  ));
  return (
    <Card title={title} actions={hasData(evaluation) && <div className="relative -my-1 flex">{downloads}</div>}>
      {figure ?? <Figure svg={draw(evaluation, plan)} />}
      {hasData(evaluation) && <p className="mt-3 text-xs/5 text-slate-600">{caption}</p>}
      {children && <div className="mt-4 border-t pt-4">{children}</div>}
    </Card>
  );
}

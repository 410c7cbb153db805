import type { ReactNode } from "react";
import { ReportBlock } from "@/app/_components/report/report-block";
import { Card } from "@/app/_components/ui/card";
import { numberSections } from "@/lib/report/numbering";
import { studySections } from "@/lib/report/study/study-sections";
import { withVisibleText } from "@/lib/report/visible-text";
import type { ResultsSoFar } from "@/lib/services/studies/load-results";

/** The sections of the study's PDF, a card each. The first is its answer. */
export function resultCards({ results, model }: ResultsSoFar): ReactNode[] {
  return withVisibleText(numberSections(studySections(results, model))).map(({ number, title, blocks }) => (
    <Card key={number} title={title}>
      <div className="@container space-y-4 text-sm/6 wrap-break-word whitespace-pre-line">
        {blocks.map((block, at) => (
          <ReportBlock key={at} block={block} />
        ))}
      </div>
    </Card>
  ));
}

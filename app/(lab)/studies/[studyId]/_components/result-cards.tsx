import type { ReactNode } from "react";
import { ReportBlock } from "@/app/_components/report/report-block";
import { Card } from "@/app/_components/ui/card";
import { numberSections } from "@/lib/report/numbering";
import { designSection } from "@/lib/report/study/design";
import { studySections } from "@/lib/report/study/study-sections";
import { withVisibleText } from "@/lib/formats/visible-text";
import type { ResultsSoFar } from "@/lib/services/studies/load-results";

/** The sections of the study's PDF, a card each: what it found, or from its design onwards the `details`. */
export function ResultCards({ results, model, details }: ResultsSoFar & { details: boolean }): ReactNode {
  const sections = withVisibleText(numberSections(studySections(results, model)));
  const design = designSection(results).title;
  const divide = sections.findIndex(({ title }) => title === design);
  return (details ? sections.slice(divide) : sections.slice(0, divide)).map(({ number, title, blocks }) => (
    <Card key={number} title={title}>
      <div className="@container space-y-4 text-sm/6 wrap-break-word whitespace-pre-line">
        {blocks.map((block, at) => (
          <ReportBlock key={at} block={block} />
        ))}
      </div>
    </Card>
  ));
}

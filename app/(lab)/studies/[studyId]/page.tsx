import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { Tabs } from "@/app/_components/ui/tabs";
import { plural } from "@/lib/formats/numbers";
import { can } from "@/lib/platform/permissions";
import { REPORT_FORMATS } from "@/lib/report/formats";
import { getStudy } from "@/lib/services/studies/get-study";
import { getStudyResults } from "@/lib/services/studies/get-study-results";
import { listMatchers } from "@/lib/services/studies/list-matchers";
import { AccessCard } from "./_components/access-card";
import { MatchersCard } from "./_components/matchers-card";
import { ResultCards } from "./_components/result-cards";
import { VendorCard } from "./_components/vendor-card";

const TABS = {
  results: { label: "Results", path: "" },
  details: { label: "Design and counts", path: "?view=details" },
  matchers: { label: "Matchers, vendors and sharing", path: "?view=matchers" },
};

interface StudyPageProps {
  params: Promise<{ studyId: string }>;
  searchParams: Promise<{ view?: string }>;
}

export default async function StudyPage({ params, searchParams }: StudyPageProps): Promise<ReactNode> {
  const { view: asked } = await searchParams;
  const view = asked === "details" || asked === "matchers" ? asked : "results";
  const input = await params;
  const study = await read(getStudy, input);
  const results = await read(getStudyResults, input);
  const choices = can(await viewer(), "study.run") ? await read(listMatchers, {}) : null;
  const unsettled = study.runs.some(({ state }) => state !== "done");
  const { id, name, prints, comparisons, design } = study;

  return (
    <PageFrame
      title={name}
      description={`${plural(comparisons, "comparison")} for each matcher, on ${prints ?? "synthetic prints"}, with seed ${design.seed}.`}
      actions={
        <>
          <RecordHistory studyId={id} type="study" id={id} />
          {results &&
            (["pdf", "docx", "json"] as const).map((format) => (
              <ButtonLink key={format} download icon={Download} href={`/api/studies/${id}/results?format=${format}`}>
                {REPORT_FORMATS[format].label}
              </ButtonLink>
            ))}
        </>
      }
    >
      <Tabs label="Parts of the study" base={`/studies/${id}`} tabs={Object.values(TABS)} current={TABS[view].label} />
      {(view === "matchers" || !results || unsettled) && <MatchersCard study={study} choices={choices} />}
      {view === "matchers" ? (
        <div className="grid items-start gap-5 xl:grid-cols-2">
          {choices && <VendorCard study={study} />}
          <AccessCard study={study} />
        </div>
      ) : (
        results && <ResultCards {...results} details={view === "details"} />
      )}
    </PageFrame>
  );
}

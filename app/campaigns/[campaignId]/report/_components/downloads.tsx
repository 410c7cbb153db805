import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/ui/button";
import { Hash } from "@/app/_components/ui/hash";
import type { Issue } from "@/lib/protocol/particulars";
import { REPORT_FORMAT_NAMES, REPORT_FORMATS, type ReportFormat } from "@/lib/report/formats";
import type { Submission } from "@/lib/services/reports/records";

export function FormatLinks({ hrefOf }: { hrefOf: (format: ReportFormat) => string }): ReactNode {
  return REPORT_FORMAT_NAMES.map((format) => (
    <ButtonLink key={format} href={hrefOf(format)} download size="small" icon={Download}>
      {REPORT_FORMATS[format].label}
    </ButtonLink>
  ));
}

interface DraftHeadingProps {
  campaignId: string;
  issue: Issue | null;
  submission?: Submission;
}

/** Says which report the sheet beneath it is. An issued one is downloaded from the list of revisions. */
export function DraftHeading({ campaignId, issue, submission }: DraftHeadingProps): ReactNode {
  const address = `/api/campaigns/${campaignId}/report?${submission ? `submissionId=${submission.id}&` : ""}format=`;
  const unissued = submission ? `Submission ${submission.round}` : "The draft as it is now";
  return (
    <div className="mx-auto mt-3 flex w-full max-w-4xl flex-wrap items-center gap-x-3 gap-y-2">
      <h2 className="text-[15px]/6 font-semibold">{issue ? `Revision ${issue.revision}` : unissued}</h2>
      {submission && <Hash value={submission.sha256} />}
      {!issue && (
        <div role="group" aria-label="Download the draft" className="ml-auto flex flex-wrap gap-2">
          <FormatLinks hrefOf={(format) => address + format} />
        </div>
      )}
    </div>
  );
}

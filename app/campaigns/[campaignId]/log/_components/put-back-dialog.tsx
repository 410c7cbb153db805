import type { ReactNode } from "react";
import { ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { describeTransaction } from "@/lib/report/phrases";
import type { ExclusionView } from "@/lib/services/findings/list-annotations";

export function PutBackDialog({ exclusion }: { exclusion: ExclusionView }): ReactNode {
  const name = describeTransaction(exclusion);
  return (
    <ReasonDialog
      trigger={rowTrigger("Put back", name)}
      title={`Put back ${name}?`}
      description={`It was excluded by ${exclusion.by}: “${exclusion.reason}”`}
      service="restoreTransaction"
      defaultValues={{ campaignId: exclusion.campaignId, exclusionId: exclusion.id }}
    />
  );
}

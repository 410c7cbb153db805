"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { Alert } from "@/app/_components/ui/alert";
import { JobProgress } from "@/app/_components/upload/job-progress";
import type { JobView } from "@/lib/platform/jobs/job";

interface StaleNoticeProps {
  campaignId: string;
  job: JobView;
  /** Earlier results are on the page. */
  hasResults: boolean;
}

export function StaleNotice({ campaignId, job, hasResults }: StaleNoticeProps): ReactNode {
  const router = useRouter();
  const outdated = "The results below are out of date, because the campaign has changed since.";
  if (job.state === "failed" || job.state === "cancelled") {
    return (
      <Alert
        tone="bad"
        title={job.failure?.message ?? "The evaluation was cancelled."}
        action={<ServiceForm service="refreshEvaluation" defaultValues={{ campaignId }} submitLabel="Evaluate again" />}
      >
        {hasResults && outdated}
      </Alert>
    );
  }
  return (
    <Alert title={hasResults ? outdated : "The results are on their way."}>
      <JobProgress campaignId={campaignId} jobId={job.id} label="Evaluating" onEnd={() => router.refresh()} />
    </Alert>
  );
}

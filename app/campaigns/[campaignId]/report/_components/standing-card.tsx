"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { JobProgress } from "@/app/_components/upload/job-progress";
import type { JobView } from "@/lib/platform/jobs/job";
import type { Standing } from "./standing";

interface StandingCardProps {
  campaignId: string;
  standing: Standing;
  /** The job that issues the report. */
  job: JobView | null;
  /** What the report concludes. */
  conclusions: ReactNode;
  /** What the reader can do about it. */
  children: ReactNode;
}

export function StandingCard({ campaignId, standing, job, conclusions, children }: StandingCardProps): ReactNode {
  const router = useRouter();
  return (
    <section
      id="state"
      aria-label="State of the report"
      className="flex scroll-mt-20 flex-wrap items-center gap-x-6 gap-y-4 rounded-xl border bg-white p-5 shadow-xs"
    >
      <div role="status" className="min-w-0 flex-1 basis-96 wrap-anywhere">
        <Badge tone={standing.tone}>{standing.label}</Badge>
        <h2 className="mt-2 text-lg font-semibold tracking-tight">{standing.title}</h2>
        {standing.reason && (
          <p className="my-2 border-l-2 border-slate-300 pl-3 whitespace-pre-line">{standing.reason}</p>
        )}
        <p className="mt-1 text-slate-600">{standing.next}</p>
      </div>
      <div className="flex flex-wrap items-center gap-2 empty:hidden">{children}</div>
      {(job?.state === "queued" || job?.state === "running") && (
        <div className="basis-full">
          <JobProgress
            campaignId={campaignId}
            jobId={job.id}
            label="Making the files and the evidence bundle"
            onEnd={() => router.refresh()}
          />
        </div>
      )}
      {conclusions}
    </section>
  );
}

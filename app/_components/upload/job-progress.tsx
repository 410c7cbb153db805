"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { JobView } from "@/lib/platform/jobs/job";
import { callService } from "../services/call-service";
import { ProgressBar } from "../ui/progress-bar";

/** Most jobs are short, so the first looks come quickly. */
const FIRST_POLL_MS = 100;
const POLL_MS = 400;
const RETRY_MS = 3000;

interface JobProgressProps {
  campaignId: string;
  jobId: string;
  label: string;
  /** Called once, when the job is done, has failed or was cancelled. */
  onEnd: (job: JobView) => void;
}

/** Follows a job to its end. The job runs on the server, so a lost connection only pauses the bar. */
export function JobProgress({ campaignId, jobId, label, onEnd }: JobProgressProps): ReactNode {
  const [status, setStatus] = useState<{ fraction?: number; trouble?: string }>({});
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    let following = true;
    let polls = 0;
    async function poll(): Promise<void> {
      if (!following) return;
      const { result: job, error } = await callService("getJob", { campaignId, jobId });
      if (!following) return;
      if (job && job.state !== "queued" && job.state !== "running") return end(job);
      setStatus({ fraction: job?.progress, trouble: (error ?? job.failure)?.message });
      setTimeout(poll, error ? RETRY_MS : ++polls < 10 ? FIRST_POLL_MS : POLL_MS);
    }
    void poll();
    return () => {
      following = false;
    };
  }, [campaignId, jobId]);

  return <ProgressBar label={status.trouble ?? label} fraction={status.fraction || null} />;
}

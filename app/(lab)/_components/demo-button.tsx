"use client";

import { Sparkles } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { callService } from "@/app/_components/services/call-service";
import { Alert } from "@/app/_components/ui/alert";
import { Button } from "@/app/_components/ui/button";
import { JobProgress } from "@/app/_components/upload/job-progress";

export function DemoButton(): ReactNode {
  const router = useRouter();
  const [state, setState] = useState<{ busy?: boolean; job?: { campaignId: string; jobId: string }; trouble?: string }>(
    {},
  );

  async function load(): Promise<void> {
    setState({ busy: true });
    const { result, error } = await callService("loadDemo", {});
    setState({ job: result, trouble: error?.message });
  }

  const { job, trouble } = state;
  if (trouble) return <Alert tone="bad" title={trouble} />;
  if (!job)
    return (
      <Button icon={Sparkles} busy={state.busy} onClick={load}>
        Load the demo
      </Button>
    );
  return (
    <div className="w-56 text-left">
      <JobProgress
        {...job}
        label="Making synthetic data"
        onEnd={({ failure }) =>
          failure ? setState({ trouble: failure.message }) : router.push(`/campaigns/${job.campaignId}`)
        }
      />
    </div>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { callService, type Outcome } from "@/app/_components/services/call-service";
import { ProgressBar } from "@/app/_components/ui/progress-bar";
import { DropZone } from "@/app/_components/upload/drop-zone";
import { JobProgress } from "@/app/_components/upload/job-progress";
import { RefusalView } from "@/app/_components/upload/refusal-view";
import { uploadFile } from "@/app/api/upload-file";
import { InputError, isInputError, type Refusal } from "@/lib/formats/input-error";
import { packFolder } from "./pack-folder";

function resultOf<Result>({ result, error }: Outcome<Result>): Result {
  if (error) throw new InputError(error.message);
  return result;
}

/** Makes a campaign from the folder's plan and fills it. A question or a refusal waits on that campaign's folder page. */
export function CampaignImporter(): ReactNode {
  const router = useRouter();
  const [state, setState] = useState<{
    fraction?: number | null;
    job?: { campaignId: string; jobId: string };
    refusal?: Refusal;
  }>({});

  async function start(files: File[]): Promise<void> {
    setState({ fraction: null });
    try {
      const { zip, plan } = await packFolder(files);
      const { campaignId } = resultOf(await callService("createCampaign", { plan }));
      const upload = await uploadFile(campaignId, zip, { onProgress: (fraction) => setState({ fraction }) });
      setState({ job: { campaignId, ...resultOf(await callService("importFile", { ...upload, kind: "folder" })) } });
    } catch (error) {
      setState({ refusal: (isInputError(error) ? error : new InputError((error as Error).message)).refusal });
    }
  }

  if (state.job) {
    const path = `/campaigns/${state.job.campaignId}`;
    return (
      <JobProgress
        {...state.job}
        label="Reading the folder"
        onEnd={(job) => router.push(job.state === "done" ? path : `${path}/folder`)}
      />
    );
  }
  if (state.fraction !== undefined) return <ProgressBar label="Uploading the folder" fraction={state.fraction} />;
  return (
    <div className="flex flex-col gap-3">
      <DropZone
        noun="campaign folder’s ZIP"
        hint="Or choose its files together: campaign.json, with any of crew.csv, transactions.csv and scores.csv."
        onFiles={start}
      />
      {state.refusal && <RefusalView refusal={state.refusal} />}
    </div>
  );
}

import { useRouter } from "next/navigation";
import { useState } from "react";
import { uploadFile } from "@/app/api/upload-file";
import type { JobView } from "@/lib/platform/jobs/job";
import type { ImportKindName } from "@/lib/services/imports/kinds";
import type { ImportJobView } from "@/lib/services/imports/records";
import { callService, newIdempotencyKey, type Outcome } from "../services/call-service";

export type Stage =
  | { is: "uploading"; fraction: number | null; abort: () => void }
  | { is: "reading"; jobId: string }
  | { is: "ended"; job: JobView }
  | { is: "cancelled" }
  | { is: "stopped"; message: string };

export interface FileImport {
  key: string;
  fileName: string;
  stage: Stage;
}

export interface ImportSource {
  campaignId: string;
  kind: ImportKindName;
  /** From `listImports`: the files, of any kind, that were not in yet when the page loaded. */
  jobs: ImportJobView[];
}

export interface ImportActions {
  end: (item: FileImport, job: JobView) => void;
  answer: (item: FileImport, jobId: string, value: string | number) => Promise<void>;
  cancel: (item: FileImport) => void;
  dismiss: (item: FileImport, jobId: string) => Promise<void>;
}

/** Takes each file from upload through its job, and through any questions, to its outcome. */
export function useImports({ campaignId, kind, jobs }: ImportSource): {
  items: FileImport[];
  start: (files: File[]) => void;
  actions: ImportActions;
} {
  const router = useRouter();
  const [items, setItems] = useState<FileImport[]>(() =>
    jobs
      .filter(({ fileKind }) => fileKind === kind)
      .map((job) => ({
        key: job.id,
        fileName: job.fileName,
        stage: job.failure ? { is: "ended", job } : { is: "reading", jobId: job.id },
      })),
  );
  const move = (key: string, stage: Stage): void =>
    setItems((all) => all.map((item) => (item.key === key ? { ...item, stage } : item)));
  const follow = (key: string, { result, error }: Outcome<{ jobId: string }>): void =>
    move(key, error ? { is: "stopped", message: error.message } : { is: "reading", jobId: result.jobId });

  async function upload(file: File): Promise<void> {
    const key = newIdempotencyKey();
    const controller = new AbortController();
    const { signal } = controller;
    const uploading = (fraction: number | null): Stage => ({
      is: "uploading",
      fraction,
      abort: () => controller.abort(),
    });
    setItems((all) => [...all, { key, fileName: file.name, stage: uploading(null) }]);
    try {
      const finished = await uploadFile(campaignId, file, { signal, onProgress: (done) => move(key, uploading(done)) });
      signal.throwIfAborted();
      const outcome = await callService("importFile", { ...finished, kind }, key);
      if (signal.aborted && outcome.result) void callService("cancelJob", { campaignId, jobId: outcome.result.jobId });
      follow(key, outcome);
    } catch (error) {
      move(key, signal.aborted ? { is: "cancelled" } : { is: "stopped", message: (error as Error).message });
    }
  }

  return {
    items,
    start(files) {
      setItems((all) => all.filter((item) => staysListed(item, files)));
      files.forEach(upload);
    },
    actions: {
      end({ key }, job) {
        move(key, job.state === "cancelled" ? { is: "cancelled" } : { is: "ended", job });
        router.refresh();
      },
      // The key makes a double click one answer.
      answer: async ({ key }, jobId, answer) =>
        follow(key, await callService("answerImportQuestion", { campaignId, jobId, answer }, `${jobId} ${answer}`)),
      async dismiss({ key }, jobId) {
        const { error } = await callService("dismissRefusal", { campaignId, jobId });
        if (error) move(key, { is: "stopped", message: error.message });
        else setItems((all) => all.filter((item) => item.key !== key));
      },
      cancel({ stage }) {
        if (stage.is === "uploading") stage.abort();
        if (stage.is === "reading") void callService("cancelJob", { campaignId, jobId: stage.jobId });
      },
    },
  };
}

/** Under way, waiting for an answer, or refused and not among the files now chosen. */
function staysListed({ fileName, stage }: FileImport, chosen: File[]): boolean {
  if (stage.is !== "ended") return stage.is === "uploading" || stage.is === "reading";
  const { failure } = stage.job;
  return failure !== null && (Boolean(failure.question) || !chosen.some(({ name }) => name === fileName));
}

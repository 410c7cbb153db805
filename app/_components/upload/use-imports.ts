import { useRouter } from "next/navigation";
import { useState } from "react";
import { uploadFile } from "@/app/api/upload-file";
import type { JobView } from "@/lib/platform/jobs/job";
import {
  callService,
  newIdempotencyKey,
  type Outcome,
  type ResultOf,
  type ServiceName,
} from "../services/call-service";

/** The services that start a job. */
type JobService = { [Name in ServiceName]: ResultOf<Name> extends { jobId: string } ? Name : never }[ServiceName];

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
  /** Takes a finished upload. */
  service: JobService;
  /** Jobs that were already running when the page loaded. */
  running: { id: string; fileName: string }[];
}

export interface ImportActions {
  end: (item: FileImport, job: JobView) => void;
  answer: (item: FileImport, jobId: string, value: string | number) => Promise<void>;
  cancel: (item: FileImport) => void;
}

/** Takes each file from upload through its job, and through any questions, to its outcome. */
export function useImports({ campaignId, service, running }: ImportSource): {
  items: FileImport[];
  start: (files: File[]) => void;
  actions: ImportActions;
} {
  const router = useRouter();
  const [items, setItems] = useState<FileImport[]>(() =>
    running.map(({ id, fileName }) => ({ key: id, fileName, stage: { is: "reading", jobId: id } })),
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
      const outcome = await callService(service, finished, key);
      if (signal.aborted && outcome.result) void callService("cancelJob", { campaignId, jobId: outcome.result.jobId });
      follow(key, outcome);
    } catch (error) {
      move(key, signal.aborted ? { is: "cancelled" } : { is: "stopped", message: (error as Error).message });
    }
  }

  return {
    items,
    start(files) {
      setItems((all) => all.filter(({ stage }) => isOpen(stage)));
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
      cancel({ stage }) {
        if (stage.is === "uploading") stage.abort();
        if (stage.is === "reading") void callService("cancelJob", { campaignId, jobId: stage.jobId });
      },
    },
  };
}

/** Still under way, or waiting for an answer. */
function isOpen(stage: Stage): boolean {
  return stage.is === "ended"
    ? Boolean(stage.job.failure?.question)
    : stage.is === "uploading" || stage.is === "reading";
}

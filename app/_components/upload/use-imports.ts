import { useRouter } from "next/navigation";
import { useState } from "react";
import { uploadFile, type UploadStatus } from "@/app/api/upload-file";
import type { JobView } from "@/lib/platform/jobs/job";
import type { ImportKindName } from "@/lib/services/imports/kinds";
import type { OpenImport } from "@/lib/services/imports/open-imports";
import { callService, newIdempotencyKey, type Outcome } from "../services/call-service";

export type Stage =
  | ({ is: "uploading"; size: number; fraction: number | null; abort: () => void } & UploadStatus)
  | { is: "interrupted"; fraction: number }
  | { is: "reading"; jobId: string; verb: "Reading" | "Importing" }
  | { is: "previewed"; jobId: string }
  | { is: "ended"; job: JobView }
  | { is: "dropped"; how: "cancelled" | "discarded" }
  | { is: "stopped"; message: string };

export interface FileImport {
  key: string;
  fileName: string;
  uploadId?: string;
  stage: Stage;
}

export interface ImportSource {
  campaignId: string;
  kind: ImportKindName;
  /** From `listImports`: the files, of any kind, that were not in yet when the page loaded. */
  jobs: OpenImport[];
}

export interface ImportActions {
  follow: (item: FileImport, jobId: string, verb: "Reading" | "Importing") => void;
  end: (item: FileImport, job: JobView) => void;
  answer: (item: FileImport, jobId: string, value: string | number) => Promise<void>;
  drop: (item: FileImport, how: "cancelled" | "discarded") => Promise<void>;
  dismiss: (item: FileImport, jobId: string) => Promise<void>;
}

function stageOf(job: JobView): Stage {
  if (job.state === "queued" || job.state === "running") return { is: "reading", jobId: job.id, verb: "Reading" };
  if (job.state === "cancelled") return { is: "dropped", how: "cancelled" };
  return "previewed" in Object(job.result) ? { is: "previewed", jobId: job.id } : { is: "ended", job };
}

/** Takes each file from upload through any questions and its preview to its outcome. */
export function useImports({ campaignId, kind, jobs }: ImportSource): {
  items: FileImport[];
  start: (files: File[]) => void;
  actions: ImportActions;
} {
  const router = useRouter();
  const [items, setItems] = useState<FileImport[]>(() =>
    jobs
      .filter(({ fileKind }) => fileKind === kind)
      .map((open) => ({
        key: open.uploadId,
        uploadId: open.discarded ? undefined : open.uploadId,
        fileName: open.fileName,
        stage: open.state === "interrupted" ? { is: "interrupted", fraction: open.progress } : stageOf(open),
      })),
  );
  const move = (key: string, stage: Stage, uploadId?: string): void =>
    setItems((all) =>
      all.map((item) => (item.key === key ? { ...item, stage, uploadId: uploadId ?? item.uploadId } : item)),
    );
  const follow = (key: string, { result, error }: Outcome<{ jobId: string }>): void =>
    move(key, error ? { is: "stopped", message: error.message } : { is: "reading", ...result, verb: "Reading" });

  async function upload(file: File): Promise<void> {
    const key = newIdempotencyKey();
    const controller = new AbortController();
    const { signal } = controller;
    const uploading = { is: "uploading", size: file.size, abort: () => controller.abort() } as const;
    const stage = { ...uploading, fraction: null, bytesPerSecond: null, reconnecting: false };
    setItems((all) => [...all, { key, fileName: file.name, stage }]);
    try {
      const finished = await uploadFile(campaignId, file, {
        kind,
        signal,
        onProgress: (fraction, status) => move(key, { ...uploading, fraction, ...status }, status.uploadId),
      });
      signal.throwIfAborted();
      const outcome = await callService("importFile", { ...finished, kind, preview: kind !== "folder" }, key);
      if (!signal.aborted) follow(key, outcome);
    } catch (error) {
      if (!signal.aborted) move(key, { is: "stopped", message: (error as Error).message });
    }
  }

  return {
    items,
    start(files) {
      setItems((all) => all.filter((item) => staysListed(item, files)));
      files.forEach(upload);
    },
    actions: {
      follow: ({ key }, jobId, verb) => move(key, { is: "reading", jobId, verb }),
      end({ key }, job) {
        move(key, stageOf(job));
        if ("importId" in Object(job.result)) router.refresh();
      },
      // The key makes a double click one answer.
      answer: async ({ key }, jobId, answer) =>
        follow(key, await callService("answerImportQuestion", { campaignId, jobId, answer }, `${jobId} ${answer}`)),
      async dismiss({ key }, jobId) {
        const { error } = await callService("dismissRefusal", { campaignId, jobId });
        if (error) move(key, { is: "stopped", message: error.message });
        else setItems((all) => all.filter((item) => item.key !== key));
      },
      async drop({ key, uploadId, stage }, how) {
        if (stage.is === "uploading") {
          stage.abort();
          move(key, { is: "dropped", how });
          if (uploadId) await callService("discardImport", { campaignId, uploadId });
          return;
        }
        const { error } = await callService("discardImport", { campaignId, uploadId: uploadId! });
        if (!error) move(key, { is: "dropped", how });
        // A job may have got there first, and its bar goes on to say how it ended.
        else if (stage.is !== "reading") move(key, { is: "stopped", message: error.message });
      },
    },
  };
}

/** Under way or waiting for a decision. A refused or interrupted file gives way to its namesake. */
function staysListed({ fileName, stage }: FileImport, chosen: File[]): boolean {
  const isReplaced = chosen.some(({ name }) => name === fileName);
  if (stage.is === "interrupted") return !isReplaced;
  if (stage.is !== "ended") return ["uploading", "reading", "previewed"].includes(stage.is);
  const { failure } = stage.job;
  return failure !== null && (Boolean(failure.question) || !isReplaced);
}

import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { sealFile, uploadPath } from "@/lib/platform/file-store";
import type { JobKind } from "@/lib/platform/jobs/job";
import { importJob } from "@/lib/services/imports/import.job";
import { runTask } from "@/lib/services/run-task";

/** The demo comes in as any campaign folder does, so it cannot show anything that a lab's own files could not. */
export const demoJob: JobKind = {
  name: "demo",
  async run(context) {
    const uploadId = randomUUID();
    const path = uploadPath(uploadId);
    await runTask("writeDemoZip", { today: new Date().toISOString().slice(0, 10), path }, { signal: context.signal });
    const [{ sha256 }, { size }] = await Promise.all([sealFile(path), stat(path)]);
    await importJob.run({
      ...context,
      payload: {
        uploadId,
        name: "synthetic-demo.zip",
        size,
        sha256,
        kind: "folder",
        options: {},
        step: "import",
        supplier: "",
        sdkVersion: "",
      },
    });
  },
};

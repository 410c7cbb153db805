import { rename } from "node:fs/promises";
import { join } from "node:path";
import { withScratchFolder } from "@/lib/platform/file-store";
import type { JobKind } from "@/lib/platform/jobs/job";
import { runTask } from "@/lib/services/run-task";
import type { TemplateFormat } from "@/lib/whitebox/template";
import { loadStudy, sourceOf, type InStudy } from "./records";
import { VENDOR_SET, vendorSetPath } from "./vendor-set";

const lane = "background";

export const vendorSetMaker: JobKind<{ format: TemplateFormat }, InStudy> = {
  name: VENDOR_SET,
  lane,
  run: ({ db, studyId, payload: { format }, signal, onProgress, commit }) =>
    withScratchFolder(async (scratch) => {
      const path = join(scratch, "set.zip");
      const source = sourceOf(await loadStudy(db, studyId));
      const counts = await runTask("writeVendorSet", { source, format, path }, { signal, onProgress, lane });
      await commit(async () => {
        await rename(path, vendorSetPath(studyId));
        return { ...counts, format };
      });
    }),
};

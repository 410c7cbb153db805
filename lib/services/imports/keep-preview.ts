import { eq } from "drizzle-orm";
import { uploads } from "@/db/schema/imports";
import { InputError } from "@/lib/formats/input-error";
import { appendAudit, type Change } from "@/lib/platform/audit";
import type { ImportPreview } from "@/lib/protocol/import-preview";
import type { KindContext } from "./import-kind";
import type { ImportPayload } from "./import.job";
import type { Staged } from "./stage-file";

export function previewOf({ options, mappingName, step }: ImportPayload, { read, tried }: Staged): ImportPreview {
  const { sample, totals, account, unknown } = tried!.trial;
  const { layout, rows, people } = read;
  const effect = { ...tried!.outlook, account, unknown };
  return { layout, rows, people, sample, totals, effect, options, mappingName, revised: step === "commit" };
}

/** For the history, which must show evidence that someone looked at and left out. A crew file is no evidence. */
export function describeLook(payload: ImportPayload, { rows }: ImportPreview): Change | null {
  const { uploadId, kind, name, size, sha256 } = payload;
  return kind === "crew"
    ? null
    : { record: { type: "upload", id: uploadId }, after: { kind, name, size, sha256, rows } };
}

export async function keepPreview(
  { tx, campaignId, actor }: KindContext,
  payload: ImportPayload,
  preview: ImportPreview,
): Promise<void> {
  const row = eq(uploads.id, payload.uploadId);
  const [upload] = await tx.select({ preview: uploads.preview }).from(uploads).where(row);
  if (!upload) throw new InputError(`${payload.name} is no longer kept. Upload it again.`);
  await tx.update(uploads).set({ preview }).where(row);
  // Now, because a preview that is simply abandoned has no later moment.
  const look = !upload.preview && describeLook(payload, preview);
  if (look) await appendAudit(tx, campaignId, actor, "preview-import", look);
}

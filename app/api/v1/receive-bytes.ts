import type { Hash } from "node:crypto";
import type { Actor } from "@/lib/platform/permissions";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";
import { uploadChunk } from "@/lib/services/uploads/upload-chunk";
import { piecesOf } from "./read-input";

/** Adds a request's body to an upload, with one part in memory at a time. */
export async function receiveBytes(
  actor: Actor,
  request: Request,
  upload: { campaignId: string; uploadId: string; offset: number },
  hash?: Hash,
): Promise<{ received: number }> {
  const part = Buffer.allocUnsafe(CHUNK_BYTES);
  let [offset, filled] = [upload.offset, 0];
  async function store(): Promise<{ received: number }> {
    const bytes = part.subarray(0, filled);
    hash?.update(bytes);
    const stored = await uploadChunk(actor, { ...upload, offset, bytes });
    [offset, filled] = [offset + filled, 0];
    return stored;
  }
  for await (const piece of piecesOf(request)) {
    for (let at = 0; at < piece.length;) {
      const fitting = piece.subarray(at, at + CHUNK_BYTES - filled);
      part.set(fitting, filled);
      [at, filled] = [at + fitting.length, filled + fitting.length];
      if (filled === CHUNK_BYTES) await store();
    }
  }
  return store();
}

import { createSHA256 } from "hash-wasm";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";

const RETRY_DELAYS_MS = [500, 2000, 5000];

/** Tries again after a dropped connection. A refusal is thrown with the server's message. */
async function send<Result>(url: string, init: RequestInit, delays = RETRY_DELAYS_MS): Promise<Result> {
  let response: Response;
  try {
    response = await fetch(url, init);
  } catch (error) {
    if (init.signal?.aborted) throw error;
    if (delays.length === 0) throw new Error("The server cannot be reached. Check the connection and upload again.");
    await new Promise((resolve) => setTimeout(resolve, delays[0]));
    return send(url, init, delays.slice(1));
  }
  const body = await response.json().catch(() => null);
  if (!response.ok) throw new Error(body?.error?.message ?? `The server answered with status ${response.status}.`);
  return body;
}

/** The browser's half of an upload. What it returns goes to `importFile`. */
export async function uploadFile(
  campaignId: string,
  file: File,
  { onProgress, signal }: { onProgress?: (fraction: number) => void; signal?: AbortSignal } = {},
): Promise<{ campaignId: string; uploadId: string; sha256: string }> {
  const { uploadId } = await send<{ uploadId: string }>("/api/services/start-upload", {
    method: "POST",
    body: JSON.stringify({ campaignId, name: file.name, size: file.size }),
    signal,
  });
  // The browser's own digest needs HTTPS and the whole file in memory.
  const hash = await createSHA256();
  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    const body = new Uint8Array(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer());
    const sent = send(`/api/campaigns/${campaignId}/uploads/${uploadId}?offset=${offset}`, {
      method: "PUT",
      body,
      signal,
    });
    hash.update(body);
    await sent;
    onProgress?.((offset + body.length) / file.size);
  }
  return { campaignId, uploadId, sha256: hash.digest() };
}

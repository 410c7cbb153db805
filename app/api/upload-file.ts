import { delay } from "es-toolkit";
import { createSHA256 } from "hash-wasm";
import type { ImportKindName } from "@/lib/services/imports/kinds";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";

/** About a quarter of an hour. After that, choosing the file again goes on where it stopped. */
const MOST_TRIES = 180;
const LONGEST_PAUSE_MS = 5000;
/** A connection can die without a word. */
const PART_TIMEOUT_MS = 180_000;
/** What a proxy answers while the server restarts. */
const PASSING = [502, 503, 504];

export interface UploadStatus {
  uploadId?: string;
  /** Null until the first part has gone. */
  bytesPerSecond: number | null;
  reconnecting: boolean;
}

interface UploadControl {
  kind?: ImportKindName;
  onProgress?: (fraction: number, status: UploadStatus) => void;
  signal?: AbortSignal;
}

/** Tries again after a dropped connection. A refusal is thrown with the server's message. */
async function send<Result>(url: string, init: RequestInit, onDropped: () => void): Promise<Result> {
  const cancelled = init.signal ?? undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const signal = AbortSignal.any([AbortSignal.timeout(PART_TIMEOUT_MS), ...(cancelled ? [cancelled] : [])]);
    const response = await fetch(url, { ...init, signal }).catch(() => null);
    const body = await response?.json().catch(() => null);
    cancelled?.throwIfAborted();
    if (response?.ok && body) return body;
    if (response && !response.ok && !PASSING.includes(response.status)) {
      const { fields, message } = body?.error ?? {};
      throw new Error(fields?.size ?? message ?? `The server answered with status ${response.status}.`);
    }
    onDropped();
    await delay(Math.min(LONGEST_PAUSE_MS, 500 * 2 ** tries), { signal: cancelled });
  }
  throw new Error("The server cannot be reached. Choose the file again to go on where it stopped.");
}

/** The browser's half of an upload. What it returns goes to the service that reads the file. */
export async function uploadFile<Campaign extends string | undefined>(
  campaignId: Campaign,
  file: File,
  { kind, onProgress, signal }: UploadControl = {},
): Promise<{ campaignId: Campaign; uploadId: string; sha256: string }> {
  const { name, size, lastModified } = file;
  let [sent, status]: [number, UploadStatus] = [0, { bytesPerSecond: null, reconnecting: false }];
  function report(change: Partial<UploadStatus>): void {
    status = { ...status, reconnecting: false, ...change };
    onProgress?.(sent / size, status);
  }
  const onDropped = (): void => report({ reconnecting: true });

  const { uploadId, received } = await send<{ uploadId: string; received: number }>(
    "/api/services/start-upload",
    { method: "POST", body: JSON.stringify({ campaignId, name, size, lastModified, kind }), signal },
    onDropped,
  );
  sent = received;
  report({ uploadId });

  // The browser's own digest needs HTTPS and the whole file in memory.
  const hash = await createSHA256();
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    signal?.throwIfAborted();
    const began = performance.now();
    const part = file.slice(offset, offset + CHUNK_BYTES);
    const url = `/api/uploads/${uploadId}?offset=${offset}${campaignId ? `&campaignId=${campaignId}` : ""}`;
    const isDue = offset + part.size > received;
    await Promise.all([
      isDue && send(url, { method: "PUT", body: part, signal }, onDropped),
      part.arrayBuffer().then((bytes) => hash.update(new Uint8Array(bytes))),
    ]);
    if (!isDue) continue;
    sent = offset + part.size;
    const speed = (1000 * part.size) / (performance.now() - began);
    report({ bytesPerSecond: 0.8 * (status.bytesPerSecond ?? speed) + 0.2 * speed });
  }
  return { campaignId, uploadId, sha256: hash.digest() };
}

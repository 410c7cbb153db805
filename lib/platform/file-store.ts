import { mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { syncFile, syncFolder } from "@/db/sync";
import { hashFile } from "@/lib/formats/hash-file";
import { platform } from "./platform";

/** A finished file in the temporary area, hashed and safely on disk. */
export interface SealedFile {
  path: string;
  sha256: string;
}

export function storedPath(sha256: string): string {
  return join(platform().folder.files, sha256);
}

export function uploadPath(uploadId: string): string {
  return join(platform().folder.temporary, uploadId);
}

/** The slow half of storing a file. Do it before the transaction. */
export async function sealFile(path: string): Promise<SealedFile> {
  const [sha256] = await Promise.all([hashFile(path), syncFile(path)]);
  return { path, sha256 };
}

/** The quick, atomic half. Do it last in the transaction that records the files, so that a refusal stores nothing. */
export async function storeFiles(...files: SealedFile[]): Promise<void> {
  for (const { path, sha256 } of files) await rename(path, storedPath(sha256));
  await syncFolder(platform().folder.files);
}

/** Lends a folder on the store's own volume, and removes whatever is left in it. */
export async function withScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(platform().folder.temporary, "scratch-"));
  return use(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

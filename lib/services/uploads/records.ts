import { copyFile, link, rm } from "node:fs/promises";
import { join } from "node:path";
import { and, eq, isNull, type SQL } from "drizzle-orm";
import { uploads } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import { InputError } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import { ServiceError } from "@/lib/platform/errors";
import { sealFile, uploadPath, type SealedFile } from "@/lib/platform/file-store";
import type { Actor } from "@/lib/platform/permissions";

/** A file that has arrived whole, as a job's payload names it. */
export interface ReceivedFile {
  uploadId: string;
  name: string;
  size: number;
  sha256: string;
}

/** A campaign, or else the user who sent the file. */
type Holder = { campaignId: string; sender?: Actor } | { campaignId?: string; sender: Actor };

export const heldBy = ({ campaignId, sender }: Holder): SQL | undefined =>
  campaignId ? eq(uploads.campaignId, campaignId) : and(isNull(uploads.campaignId), eq(uploads.createdBy, sender!.id));

export async function loadUpload(
  db: Database,
  input: Holder & { uploadId: string },
): Promise<typeof uploads.$inferSelect> {
  const [upload] = await db
    .select()
    .from(uploads)
    .where(and(eq(uploads.id, input.uploadId), heldBy(input)));
  if (!upload) throw new ServiceError("not-found", "This upload is no longer kept. Upload the file again.");
  return upload;
}

export async function receivedFile(
  db: Database,
  input: Holder & { uploadId: string; sha256: string },
): Promise<ReceivedFile> {
  const { id, name, size, received } = await loadUpload(db, input);
  if (received !== size) {
    throw new ServiceError(
      "invalid",
      `Only ${formatCount(received)} of the ${formatCount(size)} bytes of ${name} arrived.`,
    );
  }
  return { uploadId: id, name, size, sha256: input.sha256 };
}

/** A second name for a file that no longer changes. Only a volume without hard links pays for a copy. */
export function linkFile(from: string, to: string): Promise<void> {
  return link(from, to).catch(() => copyFile(from, to));
}

/** A job works under its own name for the file, so that a restarted job still finds the upload. */
export async function linkUpload({ uploadId, name, sha256 }: ReceivedFile, scratch: string): Promise<SealedFile> {
  const path = join(scratch, uploadId);
  await linkFile(uploadPath(uploadId), path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new InputError(`${name} is no longer kept. Upload it again.`) : error;
  });
  return { path, sha256 };
}

/** Refuses a file that has not the hash which its sender computed. However often it is read, it is hashed once. */
export async function checkUpload(db: Database, { uploadId, name, sha256 }: ReceivedFile, path: string): Promise<void> {
  const row = eq(uploads.id, uploadId);
  if ((await db.$count(uploads, and(row, eq(uploads.sha256, sha256)))) > 0) return;
  if ((await sealFile(path)).sha256 !== sha256)
    throw new InputError(`${name} was damaged or changed on its way here. Upload it again.`);
  await db.update(uploads).set({ sha256 }).where(row);
}

/** Where what was read from an upload waits for the user's decision. */
export function previewFolder(uploadId: string): string {
  return uploadPath(`${uploadId}-preview`);
}

export async function discardUpload(db: Database, uploadId: string): Promise<void> {
  await db.delete(uploads).where(eq(uploads.id, uploadId));
  for (const path of [uploadPath(uploadId), previewFolder(uploadId)]) await rm(path, { recursive: true, force: true });
}

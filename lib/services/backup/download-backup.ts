import { readFile, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import contentDisposition from "content-disposition";
import { z } from "zod";
import { isInputError } from "@/lib/formats/input-error";
import { webStream } from "@/lib/formats/web-stream";
import { OperatorError } from "@/lib/platform/describe-error";
import { ServiceError } from "@/lib/platform/errors";
import { logError } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import { defineRead } from "@/lib/platform/service";
import { recordBackup } from "./history";
import { backupName, MANIFEST_FILE, parseManifest, summaryOf } from "./manifest";
import { waitingName } from "./request-backup";
import { discardSnapshot, snapshotPath } from "./take-snapshot";
import { archiveOf } from "./write-archive";

const TICKET_MS = 5 * 60 * 1000;

/** Sends a requested backup, once. It counts as taken only when its last byte has gone. */
export const downloadBackup = defineRead({
  name: "download-backup",
  input: z.object({ ticket: z.uuid() }),
  permission: "lab.back-up",
  async run({ db, actor, input }): Promise<Response> {
    const spent = new ServiceError("conflict", "This download has been used or has expired. Ask for a new backup.");
    const waiting = snapshotPath(platform().folder, waitingName(actor, input.ticket));
    const path = `${waiting}-sending`;
    await rename(waiting, path).catch(() => Promise.reject(spent));
    if (Date.now() - (await stat(join(path, MANIFEST_FILE))).mtimeMs > TICKET_MS) {
      await discardSnapshot(path);
      throw spent;
    }
    const manifest = parseManifest(await readFile(join(path, MANIFEST_FILE), "utf8"));

    async function* bytes(): AsyncIterable<Uint8Array> {
      try {
        yield* archiveOf({ path, manifest });
      } catch (error) {
        logError(isInputError(error) ? new OperatorError(error.message) : error, "backup");
        throw error;
      }
      await recordBackup(db, actor, "finish-backup", summaryOf(manifest));
    }
    const name = contentDisposition(backupName(new Date(manifest.takenAt)));
    const headers = { "Content-Type": "application/zip", "Content-Disposition": name, "Cache-Control": "no-store" };
    return new Response(webStream(bytes()), { headers });
  },
});

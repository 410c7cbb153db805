import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { uploadPath, withScratchFolder } from "@/lib/platform/file-store";

/** The path of a download that can be too large for memory. It is kept under `key` in the temporary area, until that is swept. */
export async function largeDownload(key: string, write: (path: string) => Promise<void>): Promise<string> {
  const path = uploadPath(key);
  if (!existsSync(path)) {
    await withScratchFolder(async (scratch) => {
      await write(join(scratch, "file"));
      // Of two requests at once, the second must not replace the file that the first is sending.
      if (!existsSync(path)) await rename(join(scratch, "file"), path);
    });
  }
  return path;
}

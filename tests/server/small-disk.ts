import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject } from "vitest";

const BYTES = 150 * 2 ** 20;
export const NO_MOUNT = "This account may not mount a small file system";

/** A real file system that can be filled, or where none can be mounted an ordinary folder. */
export function smallDisk() {
  const folder = mkdtempSync(join(inject("scratch"), "disk-"));
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${BYTES}`, "tmpfs", folder]).status === 0;
  const filler = join(folder, "filler");
  return {
    folder,
    mounted,
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(BYTES))).toThrow("ENOSPC"),
    makeRoom: () => rmSync(filler),
    unmount: () => void (mounted && spawnSync("umount", ["--lazy", folder])),
  };
}

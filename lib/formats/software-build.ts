import { join } from "node:path";
import { hashFile } from "./hash-file";
import { packageRoot } from "./package-root";

/** Tells two builds of one version apart. The child's entry names its chunks by their hashes, so its own covers them. */
export function softwareBuild(): Promise<string> {
  return hashFile(join(packageRoot, "dist", "child.js"));
}

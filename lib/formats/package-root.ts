import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function nearestPackage(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("Upperbound's package.json is missing from its installation");
  return nearestPackage(dirname(folder));
}

/**
 * The folder of Upperbound's package.json, from source and from any chunk in dist/.
 * Not for code that Next bundles, where `import.meta.url` is fixed at the place of the build.
 */
export const packageRoot: string = nearestPackage(dirname(fileURLToPath(import.meta.url)));

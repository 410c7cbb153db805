// Packs Upperbound, installs the tarball outside the checkout, and runs the server tests against that copy.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { npm } from "./run.mjs";

const folder = mkdtempSync(join(tmpdir(), "upperbound-package-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

npm(["pack", "--silent", "--pack-destination", folder]);
const [tarball] = readdirSync(folder);
writeFileSync(join(folder, "package.json"), "{}");
npm(["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`], { cwd: folder });
npm(["run", "test:server"], { env: { UPPERBOUND_BIN: join(folder, "node_modules", ".bin", "upperbound") } });

import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { packageRoot } from "@/lib/formats/package-root";

it("is the checkout when run from source", () => {
  expect(packageRoot).toBe(resolve(import.meta.dirname, "../../.."));
});

it("is the installed package, not the project around it, when run from a chunk", () => {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "upperbound root ")));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const installed = join(project, "node_modules", "upperbound");
  const outfile = join(installed, "dist", "chunks", "chunk.mjs");
  const contents = 'import { packageRoot } from "./lib/formats/package-root"; process.stdout.write(packageRoot);';
  buildSync({ stdin: { contents, resolveDir: packageRoot }, outfile, bundle: true, format: "esm", platform: "node" });
  for (const folder of [project, installed]) writeFileSync(join(folder, "package.json"), "{}");
  expect(execFileSync(process.execPath, [outfile], { cwd: project, encoding: "utf8" })).toBe(installed);
});

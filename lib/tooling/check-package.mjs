// Packs Upperbound, installs the tarball outside the checkout, and runs its commands and the server tests on that copy.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { npm, root } from "./run.mjs";

const folder = mkdtempSync(join(tmpdir(), "upperbound package "));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

npm(["pack", "--silent", "--pack-destination", folder]);
const [tarball] = readdirSync(folder);
writeFileSync(join(folder, "package.json"), "{}");
npm(["install", "--engine-strict", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`], { cwd: folder });

const installed = join(folder, "node_modules", "upperbound");
const bin = join(folder, "node_modules", ".bin", "upperbound");
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
const upperbound = (words, ...paths) => run(process.execPath, bin, ...words.split(" "), ...paths);

for (const file of ["LICENSE", "lib/whitebox/matchers/SourceAfis.java"])
  assert(existsSync(join(installed, file)), file);
const notices = readFileSync(join(installed, "dist", "THIRD-PARTY-NOTICES.txt"), "utf8");
for (const notice of [/^docx \d/m, /^react-dom \d/m, /SIL OPEN FONT LICENSE/i]) assert.match(notices, notice);

// Between them these open each file and native package that the server tests do not: threads, fonts and the rasteriser.
upperbound("whitebox generate --fingers 4 --out 指纹");
upperbound("whitebox uncertainty --templates 4 --draws 2 --threads 2 --prints 指纹 --report study.pdf");
assert.match(run("pdftotext", "study.pdf", "-"), /指纹/);
upperbound("evaluate --report report.docx", join(root, "tests", "fixtures", "faulty-campaign"));

// Users' text is treated alike in every copy.
npm(["run", "test:server", "--", "--exclude", "**/users-text.test.ts", ...process.argv.slice(2)], {
  env: { UPPERBOUND_BIN: bin },
});

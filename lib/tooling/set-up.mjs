// Brings a checkout up to date, skipping each step whose work is done. Plain JavaScript: it runs before any install.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, npm, root } from "./run.mjs";

const SOURCES = ["app", "db", "lib", "next.config.mjs", "package.json", "package-lock.json"];

function read(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined;
}

function isInstalled() {
  const installed = JSON.parse(read("node_modules/.package-lock.json") ?? "{}").packages ?? {};
  return Object.entries(JSON.parse(read("package-lock.json")).packages).every(
    ([path, { version, optional }]) => !path || (installed[path] ? installed[path].version === version : optional),
  );
}

function sourceHash() {
  const hash = createHash("sha256");
  const add = (path) => {
    if (statSync(join(root, path)).isFile()) hash.update(`${path}\0${read(path)}\0`);
    else for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
  };
  SOURCES.forEach(add);
  return hash.digest("hex");
}

/** Makes `folder` again unless it was made from the present sources. */
function make(folder, args) {
  const stamp = join(folder, "source-hash");
  const hash = sourceHash();
  if (read(stamp) === hash) return;
  node(args);
  writeFileSync(join(root, stamp), hash);
}

const STEPS = {
  install() {
    // No dependency needs an install script, and ours would start the build twice.
    if (!isInstalled()) npm(["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
  },
  bundle: () => make("dist", ["lib/tooling/bundle.mjs"]),
  // Webpack, because `npm pack` drops the symbolic links that Turbopack's output needs.
  pages: () => make(".next", ["node_modules/next/dist/bin/next", "build", "--webpack"]),
  notices: () => node(["lib/tooling/write-notices.mjs"]),
};

for (const step of process.argv.slice(2)) STEPS[step]();

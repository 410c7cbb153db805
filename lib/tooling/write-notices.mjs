// Gathers the licences of other people's work that dist/ and .next/ may hold, and of the fonts, into one file in dist/.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, npmQuietly, root } from "./run.mjs";

// Everything that runs, and the two development packages whose code is shipped. Optional ones are native, and never bundled.
const SHIPPED = ":is(.prod, #docx, #docx *, #tailwindcss):not(.optional):not(:root)";

function textsAt(path) {
  return statSync(path).isFile()
    ? [readFileSync(path, "utf8").trim()]
    : readdirSync(path).flatMap((name) => textsAt(join(path, name)));
}

function noticeOf({ path, license, author }) {
  const files = readdirSync(path).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  return (
    files.flatMap((name) => textsAt(join(path, name))).join("\n\n") ||
    `The package has no licence file. It states the licence ${license}${author ? `, and its author as ${author.name ?? author}` : ""}.`
  );
}

const { passed, output } = await npmQuietly(["query", "--silent", SHIPPED]);
if (!passed) fail(output);

const packagesByNotice = new Map();
for (const found of JSON.parse(output)) {
  const notice = noticeOf(found);
  packagesByNotice.set(notice, (packagesByNotice.get(notice) ?? new Set()).add(`${found.name} ${found.version}`));
}

const sections = [...packagesByNotice].map(([notice, names]) => `${[...names].sort().join("\n")}\n\n${notice}`);
writeFileSync(
  join(root, "dist", "THIRD-PARTY-NOTICES.txt"),
  `${["Upperbound bundles or depends on these packages and fonts, under these terms.", ...sections.sort()].join(`\n\n${"=".repeat(80)}\n\n`)}\n`,
);

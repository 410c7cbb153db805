import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const PAGES = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const prose = (page: string) => readFileSync(join(ROOT, page), "utf8").replace(/^```.*?^```/gms, "");
const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, first]) => first);

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  captured(prose(page).toLowerCase(), /^#+ (.*)/gm).map((title) => title.replace(/[^\w -]/g, "").replaceAll(" ", "-"));

function linksOf(page: string) {
  return captured(prose(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { file: path ? join(dirname(page), path) : page, anchor };
  });
}

test.each(["README.md", ...PAGES])("the links, paths and npm scripts in %s exist", (page) => {
  const isMissing = (path: string) => !existsSync(join(ROOT, path));
  const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect([
    ...linksOf(page).filter(({ file, anchor }) => isMissing(file) || (anchor && !anchorsOf(file).includes(anchor))),
    ...captured(prose(page), /`((?:\.ci|app|db|docs|drizzle|lib|tests)\/[^`<* ]*)`/g).filter(isMissing),
    ...captured(readFileSync(join(ROOT, page), "utf8"), /npm run ([\w:]+)/g).filter((name) => !(name in scripts)),
  ]).toEqual([]);
});

test("the README lists every page, and every picture is shown somewhere", () => {
  const linked = (...pages: string[]) => pages.flatMap(linksOf).map(({ file }) => file);
  const pictures = readdirSync(join(ROOT, "docs/images")).map((name) => join("docs/images", name));
  expect(linked("README.md")).toEqual(expect.arrayContaining(PAGES.map((page) => join(page))));
  expect(linked("README.md", ...PAGES)).toEqual(expect.arrayContaining(pictures));
});

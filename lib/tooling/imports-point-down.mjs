import { dirname, join, relative, resolve, sep } from "node:path";
import { root } from "./run.mjs";

/** From the bottom up. It knows nothing of Next.js, the database or users. */
const CORE = ["formats", "stats", "scores", "whitebox", "protocol", "charts", "report", "bundle"];

/** What each folder may import, besides itself. Pages and commands reach records only through a service. */
const ALLOWED = {
  ...Object.fromEntries(CORE.map((name, at) => [name, CORE.slice(0, at)])),
  db: CORE,
  platform: [...CORE, "db", "next"],
  services: [...CORE, "db", "platform"],
  app: [...CORE, "platform", "services", "next"],
  cli: [...CORE, "platform", "services", "next"],
  tooling: ["cli"],
};

function folderOf(path) {
  const [top, second] = relative(root, path).split(sep);
  return top === "lib" ? second : top;
}

/** A database's packages count as `db`. Others than these and Next.js are open to all. */
function targetOf(source, importer) {
  if (source.startsWith("@/")) return folderOf(join(root, source.slice(2)));
  if (source.startsWith(".")) return folderOf(resolve(dirname(importer), source));
  if (/^(drizzle-orm|postgres|pg-boss|@electric-sql\/pglite)(\/|$)/.test(source)) return "db";
  return /^next(-auth)?(\/|$)/.test(source) ? "next" : undefined;
}

/** ESLint's own `no-restricted-imports` sees neither `import()` nor where a relative path leads. */
export const importsPointDown = {
  create({ filename, report }) {
    const own = folderOf(filename);
    function check({ source }) {
      const target = source?.value && targetOf(source.value, filename);
      if (!target || target === own || target === "package.json" || ALLOWED[own]?.includes(target)) return;
      report({ node: source, message: `Imports point down, so ${own} may not import ${target}.` });
    }
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};

// Bundles the command line and the child process into dist/, without building the pages.
import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));

// Hundreds of small files load far slower than one.
const BUNDLED =
  `@ @observablehq @stdlib @zip.js commander docx drizzle-orm es-toolkit fflate linkedom papaparse pure-rand
  temporal-polyfill write-excel-file zod`.split(/\s+/);
// Bundled packages import these, which load files of their own or are optional.
const NEVER_BUNDLED = ["@electric-sql", "postgres", "canvas"];

const otherPackagesExternal = {
  name: "other-packages-external",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
      const [name] = path.split("/");
      const bundled = importer.includes("node_modules") ? !NEVER_BUNDLED.includes(name) : BUNDLED.includes(name);
      return kind === "entry-point" || bundled ? null : { path, external: true };
    });
  },
};

// esbuild leaves out the unused parts of zod, its 60 languages among them, only when it is imported as a namespace.
const zodAsNamespace = {
  name: "zod-as-namespace",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('import { z } from "zod"', 'import * as z from "zod"'),
      loader: "ts",
    }));
  },
};

// Split together with every other command, each of these would load over fifty small chunks.
const APART = ["analyse", "evaluate"];

const commandsApart = {
  name: "commands-apart",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^\\./(${APART.join("|")})$`) }, ({ path, importer }) =>
      /cli[\\/]main\.ts$/.test(importer) ? { path: `${path}.js`, external: true } : null,
    );
  },
};

rmSync(`${root}/dist`, { recursive: true, force: true });
const options = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  plugins: [otherPackagesExternal, zodAsNamespace, commandsApart],
  // Bundled CommonJS packages still require Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  logLevel: "warning",
};
await build({ ...options, entryPoints: { upperbound: "lib/cli/main.ts", child: "lib/cli/child.ts" } });
for (const command of APART) await build({ ...options, entryPoints: [`lib/cli/${command}.ts`] });
// One file, which a thread loads quickly and whose hash tells saved work of another build.
await build({ ...options, splitting: false, entryPoints: ["lib/cli/whitebox/study-thread.ts"] });

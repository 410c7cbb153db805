import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./support/node-flags.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

/** They replace modules, the clock or the environment, or need a DOCX's page numbers. The others share their modules. */
const ISOLATED = [
  "cli/verify",
  "drain",
  "report/fonts",
  "report/office-files",
  "report/users-text",
  "scores/large-files",
].map((name) => `tests/unit/${name}.test.ts`);

export default defineConfig({
  root,
  resolve: { alias: { "@/": root } },
  // The permission test loads the pages, and has no use for their styles.
  css: { postcss: {} },
  test: {
    // Generous, because a test that is merely slow on a busy machine has not failed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
    globalSetup: ["tests/support/scratch.ts"],
    execArgv: NODE_FLAGS,
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/unit/**/*.test.ts"],
          exclude: ISOLATED,
          isolate: false,
          alias: { "docx/layout": `${root}tests/support/no-page-numbers.ts` },
        },
      },
      { extends: true, test: { name: "unit-isolated", include: ISOLATED } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["tests/integration/**/*.test.ts"],
          globalSetup: ["tests/integration/support/template.ts"],
          // Files share a worker's modules, which spares each of them loading and compiling the database again.
          isolate: false,
        },
      },
      { extends: true, test: { name: "server", include: ["tests/server/**/*.test.ts"] } },
    ],
  },
});

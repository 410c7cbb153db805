import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./support/node-flags.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

/** They replace modules, the clock or the environment. The other unit tests share their modules, which is quicker. */
const ISOLATED = ["cli/verify", "report/fonts", "report/office-files", "scores/large-files"].map(
  (name) => `tests/unit/${name}.test.ts`,
);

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
        test: { name: "unit", include: ["tests/unit/**/*.test.ts"], exclude: ISOLATED, isolate: false },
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

import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { "@/": root } },
  test: {
    // Generous, because a test that is merely slow on a busy machine has not failed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
    globalSetup: ["tests/support/scratch.ts"],
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/unit/**/*.test.ts"] } },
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

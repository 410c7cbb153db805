import { vi } from "vitest";

// The same input gives the same bytes, so tests that verify one bundle many times need its real report made only once.
vi.mock("@/lib/report/render-report", async (importOriginal) => {
  const { renderReport } = await importOriginal<typeof import("@/lib/report/render-report")>();
  const made = new Map<string, Promise<Uint8Array>>();
  return {
    renderReport(format, input) {
      const key = JSON.stringify([format, input]);
      if (!made.has(key)) made.set(key, renderReport(format, input));
      return made.get(key);
    },
  };
});

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { FONT_FILES } from "@/lib/report/pdf/fonts";
import { reportInput } from "./sample";

async function renderAfresh() {
  vi.resetModules();
  const { renderPdf } = await import("@/lib/report/render-pdf");
  return Buffer.from(renderPdf(reportInput({}, "Inter 指纹 지문")));
}

function withWeight(file: string, weight: number) {
  const font = readFileSync(file);
  const table = font.readUInt32BE(font.indexOf("OS/2") + 8);
  font.writeUInt16BE(weight, table + 4);
  return font;
}

it("ignores a machine's own fonts, even those of the same name and a closer weight", async () => {
  const before = await renderAfresh();
  const home = mkdtempSync(join(tmpdir(), "upperbound-fonts-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  mkdirSync(join(home, ".fonts"));
  for (const file of FONT_FILES) writeFileSync(join(home, ".fonts", basename(file)), withWeight(file, 600));
  vi.stubEnv("HOME", home);
  expect((await renderAfresh()).equals(before)).toBe(true);
});

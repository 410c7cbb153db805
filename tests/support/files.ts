import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { isInputError } from "@/lib/formats/input-error";

const scratch = mkdtempSync(join(tmpdir(), "upperbound-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, "case-"));

export function sourceOf(content: string | Uint8Array, name = "scores.csv") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return { path, name };
}

export async function refusalOf(work: Promise<unknown>) {
  try {
    await work;
  } catch (error) {
    if (isInputError(error)) return error.refusal;
    throw error;
  }
  throw new Error("The input was accepted");
}

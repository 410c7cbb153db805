import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { isInputError } from "@/lib/formats/input-error";

export const scratchFolder = () => mkdtempSync(join(inject("scratch"), "case-"));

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

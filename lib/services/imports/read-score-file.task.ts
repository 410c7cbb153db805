import type { FileOptions } from "@/lib/formats/file-options";
import { importScores } from "@/lib/scores/import-scores";

export function readScoreFile(
  input: { source: { path: string; name: string }; tablePath: string; options: FileOptions },
  onProgress: (fraction: number) => void,
): ReturnType<typeof importScores> {
  return importScores(input.source, input.tablePath, input.options, onProgress);
}

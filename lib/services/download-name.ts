/** A file name from a user's title, with nothing in it that a file system or a shell gives a meaning. */
export function downloadName(title: string, ending: string): string {
  return [...(title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), ending].join("-");
}

/** File systems allow 255 bytes, and a character takes up to four. */
const MOST_CHARACTERS = 50;

/** A file name from a user's title, with nothing in it that a file system or a shell gives a meaning. */
export function downloadName(title: string, ending: string): string {
  const words = [...(title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "")].slice(0, MOST_CHARACTERS).join("");
  return [words.replace(/-$/, ""), ending].filter(Boolean).join("-");
}

/** The name under which an uploaded file is given back. A usual one stays as it was. */
export function originalName(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N} ._()-]+/gu, "_").replace(/^[ .-]+/, "_");
}

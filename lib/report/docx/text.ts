import { type IParagraphOptions, type IRunOptions, Paragraph, Tab, TextRun } from "docx";
import type { StyleId } from "./styles";

/** In half-points. At this size a SHA-256 fits on one line. */
const HASH_SIZE = 15;

export function runs(text: string, look: IRunOptions = {}): TextRun[] {
  // The writer fills in "{name}" wherever its XML has one, so a run ends after each opening brace.
  return text.split(/(\n|\t|\b[0-9a-f]{64}\b)|(?<=\{)/).flatMap((part) => {
    if (!part) return [];
    if (part === "\n") return new TextRun({ ...look, break: 1 });
    if (/^[0-9a-f]{64}$/.test(part)) return new TextRun({ ...look, size: HASH_SIZE, text: part });
    return new TextRun(part === "\t" ? { ...look, children: [new Tab()] } : { ...look, text: part });
  });
}

export function styled(
  style: StyleId | "Normal" | "Title",
  text: string | IParagraphOptions["children"],
  options: IParagraphOptions = {},
): Paragraph {
  return new Paragraph({ ...options, style, children: typeof text === "string" ? runs(text) : text });
}

import { type IParagraphOptions, type IRunOptions, Paragraph, Tab, TextRun } from "docx";
import type { StyleId } from "./styles";

export function runs(text: string, look: IRunOptions = {}): TextRun[] {
  // The writer fills in "{name}" wherever its XML has one, so a run ends after each opening brace.
  return text.split(/(\n|\t)|(?<=\{)/).flatMap((part) => {
    if (!part) return [];
    if (part === "\n") return new TextRun({ ...look, break: 1 });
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

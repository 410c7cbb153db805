import type { Block, Cell, Column, Fact } from "./model";

export function heading(text: string): Block {
  return { kind: "heading", text };
}

export function paragraph(text: string): Block {
  return { kind: "paragraph", text };
}

export function statement(text: string): Block {
  return { kind: "statement", text };
}

/** What the lab wrote, if anything. A blank line starts a paragraph. */
export function labWords(text: string, label = "In the lab's words"): Block[] {
  const paragraphs = text.split(/\r?\n\s*\n/).flatMap((each) => each.trim() || []);
  return paragraphs.length > 0 ? [{ kind: "narrative", label, paragraphs }] : [];
}

/** Labels and their values, in order. A null value is left out. */
export function factList(values: Record<string, string | null>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) => (value === null ? [] : [{ label, value }]));
}

export function facts(values: Record<string, string | null>): Block {
  return { kind: "facts", facts: factList(values) };
}

/** `columns` gives each title's kind, in order. */
export function table(caption: string, columns: Record<string, Column["kind"]>, rows: Cell[][]): Block {
  return { kind: "table", caption, columns: Object.entries(columns).map(([title, kind]) => ({ title, kind })), rows };
}

/** For a title, which a page's header and the contents repeat. */
export function oneLine(text: string): string {
  return text.replace(/\s*[\n\r\u2028\u2029]\s*/g, " ");
}

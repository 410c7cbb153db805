import type { Block, Fact } from "./model";

export function paragraph(text: string): Block {
  return { kind: "paragraph", text };
}

/** Labels and their values, in order. A null value is left out. */
export function factList(values: Record<string, string | null>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) => (value === null ? [] : [{ label, value }]));
}

export function facts(values: Record<string, string | null>): Block {
  return { kind: "facts", facts: factList(values) };
}

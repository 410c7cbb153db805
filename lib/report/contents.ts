import type { NumberedBlock, Report } from "./model";

export type BlockOf<Kind extends NumberedBlock["kind"]> = Extract<NumberedBlock, { kind: Kind }>;

export interface ContentsEntry {
  number: string;
  title: string;
  level: 1 | 2;
}

export function contentsOf({ sections }: Report): ContentsEntry[] {
  return sections.flatMap(({ number, title, blocks }): ContentsEntry[] => [
    { number, title, level: 1 },
    ...blocks.flatMap((block): ContentsEntry[] =>
      block.kind === "heading" ? [{ number: block.number, title: block.text, level: 2 }] : [],
    ),
  ]);
}

/** "section_7_2", which serves as an id in a page and as a bookmark in Word. */
export function anchorOf(number: string): string {
  return `section_${number.replace(/\W/g, "_")}`;
}

import type { Block, NumberedBlock, NumberedSection, Section } from "./model";

/** A to Z, then AA. */
function letters(place: number): string {
  return place === 0 ? "" : letters(Math.floor((place - 1) / 26)) + String.fromCharCode(65 + ((place - 1) % 26));
}

/** Numbers are given once, here, so that the page, the PDF and the DOCX carry the same. */
export function numberSections(sections: Section[]): NumberedSection[] {
  const count = { section: 0, annex: 0, table: 0, figure: 0 };
  return sections.map((section) => {
    const mark = section.annex ? letters(++count.annex) : String(++count.section);
    let headings = 0;
    const numbered = (block: Block): NumberedBlock => {
      if (block.kind === "heading") return { ...block, number: `${mark}.${++headings}` };
      if (block.kind === "table") return { ...block, number: `Table ${++count.table}` };
      return block.kind === "figure" ? { ...block, number: `Figure ${++count.figure}` } : block;
    };
    return { ...section, number: section.annex ? `Annex ${mark}` : mark, blocks: section.blocks.map(numbered) };
  });
}

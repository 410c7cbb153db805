import { Bookmark, type FileChild, Paragraph, SimpleField } from "docx";
import { COLOURS } from "@/lib/charts/theme";
import { anchorOf, type BlockOf } from "../contents";
import type { NumberedBlock, Report } from "../model";
import { figureImage } from "./images";
import { BULLETS } from "./styles";
import { dataTable, factsTable } from "./tables";
import { runs, styled } from "./text";
import { verdictBox } from "./verdict";

function heading(level: "Heading1" | "Heading2", number: string, title: string, pageBreakBefore?: boolean): Paragraph {
  const children = [...runs(`${number}\u2002`, { color: COLOURS.accent }), ...runs(title)];
  return new Paragraph({
    heading: level,
    pageBreakBefore,
    children: [new Bookmark({ id: anchorOf(number), children })],
  });
}

/** The number is Word's own sequence field, so that a lab can refer to it, or list the tables. */
function caption({ kind, number, caption }: BlockOf<"table" | "figure">): Paragraph {
  const [word, count] = number.split(" ");
  const field = new SimpleField(`SEQ ${word} \\* ARABIC`, count);
  return styled("Caption", [...runs(`${word} `), field, ...runs(`\u2002${caption}`, { bold: false })], {
    keepNext: kind === "table",
    spacing: kind === "figure" ? { before: 80, after: 240 } : undefined,
  });
}

function layOut(block: NumberedBlock): FileChild[] {
  switch (block.kind) {
    case "heading":
      return [heading("Heading2", block.number, block.text)];
    case "paragraph":
      return [styled("Normal", block.text)];
    case "statement":
      return [styled("Statement", block.text)];
    case "narrative":
      return [styled("NarrativeLabel", block.label), ...block.paragraphs.map((text) => styled("Narrative", text))];
    case "list":
      return block.items.map((item) =>
        styled("Normal", item, { numbering: { reference: BULLETS, level: 0 }, spacing: { after: 70 } }),
      );
    case "facts":
      return block.facts.length > 0 ? [factsTable(block.facts), styled("AfterTable", "")] : [];
    case "table":
      return [caption(block), dataTable(block), styled("AfterTable", "")];
    case "figure":
      return [styled("Figure", [figureImage(block.svg, block.number, block.caption)]), caption(block)];
    case "verdict":
      return [verdictBox(block), styled("AfterTable", "")];
  }
}

/** The summary and the annexes start a page, and so does what follows the summary. */
export function body({ sections, end }: Report): FileChild[] {
  const firstAnnex = sections.findIndex(({ annex }) => annex);
  return [
    ...sections.flatMap(({ number, title, blocks }, at) => [
      heading("Heading1", number, title, at <= 1 || at === firstAnnex),
      ...blocks.flatMap(layOut),
    ]),
    styled("End", end),
  ];
}

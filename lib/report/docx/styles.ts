import {
  BorderStyle,
  type IBorderOptions,
  type INumberingOptions,
  type IParagraphStyleOptions,
  type IStylesOptions,
} from "docx";
import { COLOURS } from "@/lib/charts/theme";

/** Lengths are in twentieths of a point, and sizes of type in half points. */
export const PAGE = {
  size: { width: 11_906, height: 16_838 },
  margin: { top: 1360, bottom: 1360, left: 1247, right: 1247 },
};
export const TEXT_WIDTH = PAGE.size.width - PAGE.margin.left - PAGE.margin.right;

/** Word and LibreOffice both have Arial, or a font as wide, so that lines break alike in both. */
export const FONT = "Arial";

export function rule(color: string, points = 0.5, space = 0): IBorderOptions {
  return { style: BorderStyle.SINGLE, color, size: points * 8, space };
}

export const RIGHT_TAB = { type: "right", position: TEXT_WIDTH } as const;
export const WASH = { type: "clear", fill: COLOURS.wash } as const;

const { ink, muted, accent, line, wash } = COLOURS;
const small = { size: 16, color: muted };
const tight = { spacing: { after: 0 } };
const padding = rule(wash, 0.5, 6);
const boxed = {
  shading: WASH,
  indent: { left: 160, right: 130 },
  spacing: { before: 200, after: 200 },
  keepLines: true,
};
const setOff = { indent: { left: 200 }, border: { left: rule(line, 1, 8) } };
const contents = { indent: { left: 960, hanging: 960 } };

const PARAGRAPH_STYLES = {
  Subtitle: {
    name: "Subtitle",
    run: { size: 22, color: muted },
    paragraph: { spacing: { after: 360 } },
  },
  Status: {
    name: "Status",
    run: { bold: true, color: accent },
    paragraph: { spacing: { before: 1100, after: 160 } },
  },
  Laboratory: { name: "Laboratory", run: { size: 24, bold: true }, paragraph: { spacing: { after: 60 } } },
  Label: { name: "Label", run: small, paragraph: { spacing: { after: 30 } } },
  ContentsHeading: { name: "TOC Heading", run: { size: 28, bold: true }, paragraph: { spacing: { after: 160 } } },
  TOC1: { name: "toc 1", run: { bold: true }, paragraph: { ...contents, spacing: { before: 100, after: 10 } } },
  TOC2: {
    name: "toc 2",
    run: { color: muted },
    paragraph: { ...contents, spacing: { after: 0, line: 250, lineRule: "auto" } },
  },
  Caption: {
    name: "caption",
    run: { size: 17, bold: true },
    paragraph: { spacing: { before: 200, after: 100 }, keepLines: true },
  },
  Figure: {
    name: "Figure",
    paragraph: { alignment: "center", keepNext: true, spacing: { before: 200, after: 0, line: 240, lineRule: "auto" } },
  },
  Statement: {
    name: "Statement",
    paragraph: { ...boxed, border: { top: padding, bottom: padding, right: padding, left: rule(accent, 2, 6) } },
  },
  Narrative: { name: "Narrative", paragraph: setOff },
  NarrativeLabel: {
    name: "Narrative Label",
    run: small,
    paragraph: { ...setOff, keepNext: true, spacing: { after: 60 } },
  },
  Fact: { name: "Fact", paragraph: tight },
  TableText: {
    name: "Table Text",
    run: { size: 17 },
    paragraph: { spacing: { after: 0, line: 252, lineRule: "auto" } },
  },
  // Word joins two tables unless a paragraph parts them.
  AfterTable: {
    name: "After Table",
    run: { size: 2 },
    paragraph: { spacing: { after: 0, line: 180, lineRule: "exact" } },
  },
  Header: { name: "header", run: small, paragraph: tight },
  Footer: {
    name: "footer",
    run: small,
    paragraph: { ...tight, border: { top: rule(line, 0.5, 6) } },
  },
  End: {
    name: "End",
    run: small,
    paragraph: { alignment: "center", spacing: { before: 360 }, border: { top: rule(line, 0.5, 6) } },
  },
} satisfies Record<string, Omit<IParagraphStyleOptions, "id">>;

export type StyleId = keyof typeof PARAGRAPH_STYLES;

export const STYLES: IStylesOptions = {
  default: {
    document: {
      run: {
        font: { ascii: FONT, hAnsi: FONT, cs: FONT, eastAsia: "Microsoft YaHei" },
        language: { value: "en-GB", eastAsia: "zh-CN" },
        size: 19,
        color: ink,
      },
      paragraph: { spacing: { after: 130, line: 276, lineRule: "auto" } },
    },
    title: { run: { size: 48, bold: true }, paragraph: { spacing: { after: 160, line: 250, lineRule: "auto" } } },
    heading1: {
      run: { size: 28, bold: true, color: ink },
      paragraph: { spacing: { before: 440, after: 160 }, keepNext: true, keepLines: true, outlineLevel: 0 },
    },
    heading2: {
      run: { size: 22, bold: true, color: ink },
      paragraph: { spacing: { before: 260, after: 100 }, keepNext: true, keepLines: true, outlineLevel: 1 },
    },
  },
  paragraphStyles: [
    { id: "Normal", name: "Normal", quickFormat: true },
    ...Object.entries(PARAGRAPH_STYLES).map(([id, style]) => ({ id, basedOn: "Normal", ...style })),
  ],
};

export const BULLETS = "bullets";

export const NUMBERING: INumberingOptions = {
  config: [
    {
      reference: BULLETS,
      levels: [
        { level: 0, format: "bullet", text: "•", style: { paragraph: { indent: { left: 300, hanging: 240 } } } },
      ],
    },
  ],
};

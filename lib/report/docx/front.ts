import { type FileChild, InternalHyperlink, PageReference, TableRow } from "docx";
import { COLOURS } from "@/lib/charts/theme";
import { anchorOf, contentsOf } from "../contents";
import type { Report } from "../model";
import { logoImage } from "./images";
import { RIGHT_TAB, rule, TEXT_WIDTH } from "./styles";
import { cellOf, factsTable, grid } from "./tables";
import { runs, styled } from "./text";

const LOGO_WIDTH = 3200;

function letterhead({ name, address, accreditation, logo }: Report["lab"]): FileChild {
  const widths = [TEXT_WIDTH - LOGO_WIDTH, LOGO_WIDTH];
  const children = [
    cellOf(widths[0]!, [styled("Laboratory", name), styled("Label", address), styled("Label", accreditation)]),
    cellOf(widths[1]!, [styled("Fact", logo ? [logoImage(logo.png)] : [], { alignment: "right" })]),
  ];
  return grid(widths, [new TableRow({ children })], {
    margins: { left: 0, right: 0, bottom: 140 },
    borders: { bottom: rule(COLOURS.accent, 1) },
  });
}

export function cover(report: Report): FileChild[] {
  return [
    letterhead(report.lab),
    styled("Status", report.status),
    styled("Title", runs(report.title, report.title.length > 80 ? { size: 32 } : {})),
    styled("Subtitle", report.subtitle),
    factsTable(report.facts),
    styled("Statement", report.notice, { spacing: { before: 400 } }),
  ];
}

/** Not a TOC field: LibreOffice keeps the stored numbers inside one, and works out those of plain references itself. */
export function contents(report: Report): FileChild[] {
  return [
    styled("ContentsHeading", "Contents", { pageBreakBefore: true }),
    ...contentsOf(report).map(({ number, title, level }) => {
      const anchor = anchorOf(number);
      const link = new InternalHyperlink({ anchor, children: runs(`${number}\t${title}\t`) });
      return styled(`TOC${level}`, [link, new PageReference(anchor, { hyperlink: true })], {
        tabStops: [{ ...RIGHT_TAB, leader: "dot" }],
      });
    }),
  ];
}

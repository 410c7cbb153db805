import writeExcelFile from "write-excel-file/node";
import { coverOf } from "./cover";
import { repeatable } from "./repeatable";
import type { ReportInput } from "./model";
import { aboutSheet } from "./xlsx/about-sheet";
import { groupSheet } from "./xlsx/group-sheet";
import { crewSheet, exclusionsSheet, findingsSheet, inputsSheet, rowsSheet } from "./xlsx/record-sheets";
import { detSheet, operatingPointsSheet, ratesSheet, timesSheet, verdictsSheet } from "./xlsx/result-sheets";
import { layOut } from "./xlsx/sheet";
import { thirdPartySheet } from "./xlsx/third-party-sheet";

const SHEETS = [
  verdictsSheet,
  ratesSheet,
  timesSheet,
  crewSheet,
  groupSheet,
  findingsSheet,
  rowsSheet,
  exclusionsSheet,
  operatingPointsSheet,
  detSheet,
  thirdPartySheet,
  inputsSheet,
];

/** The results as a workbook of exact numbers. It holds no formula. */
export async function renderXlsx(input: ReportInput): Promise<Uint8Array> {
  const report = coverOf(input);
  const sheets = [aboutSheet(report, input), ...SHEETS.map((sheet) => sheet(input))];
  const workbook = writeExcelFile(
    sheets.map((sheet) => layOut(sheet, report.status)),
    { fontFamily: "Arial", fontSize: 10 },
  );
  return repeatable(await workbook.toBuffer(), input.date);
}

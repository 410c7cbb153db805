import { findColumns } from "../columns";
import { cleanCell } from "../delimited";
import type { FileOptions } from "../file-options";
import { refuseColumns } from "../header";
import { LIMITS } from "../limits";
import { formatCount } from "../numbers";
import { refuseFile } from "../input-error";
import type { Table } from "../table";
import { foldWord } from "../words";
import { bobLayout } from "./bob";
import { looksLikeScore, type ScoreLayout } from "./layout";
import { overOwnColumns } from "./mapped";
import { matrixLayout } from "./matrix";
import { missingColumns, namedColumnsLayout, SCORE_COLUMNS, type ScoreHeader } from "./named-columns";

/** A log may have a score and a reference's subject too, and would then be refused row by row for the wrong cause. */
function isDeviceLog({ names, positions }: ScoreHeader): boolean {
  const words = names.map(foldWord);
  const namesProbes = [positions.probe_subject, positions.reference_sample_id].some((at) => at !== undefined);
  return !namesProbes && ["subject", "kind", "outcome"].every((name) => words.includes(name));
}

export function recogniseScoreLayout(table: Table, options: FileOptions): ScoreLayout {
  const { source, head } = table;
  const { header, unmapped, offerMapping } = findColumns(table, "scores", SCORE_COLUMNS, options);
  if (header && !options.mapping && isDeviceLog(header))
    throw refuseFile(source, "it looks like a device log, and not like scores. Import it as a log", header.line);
  const missing = header ? missingColumns(header) : [];
  if (header && missing.length === 0) {
    const layout = overOwnColumns(namedColumnsLayout(header), header.made);
    const stray = head(layout.delimiter).find(
      ({ cells, line }) =>
        line < layout.line &&
        cells.length === layout.names.length &&
        looksLikeScore(cleanCell(cells[layout.valueColumn])),
    );
    if (stray) throw refuseFile(source, "this looks like a comparison, and it is above the header", stray.line);
    const positions = { ...header.positions, [layout.values]: layout.valueColumn };
    const { reference_template: reference, probe_template: probe } = positions;
    const namesTemplates = reference !== undefined && probe !== undefined && !options.sameName;
    return {
      ...layout,
      ...(table.container === "parquet" && { label: "Parquet" }),
      ...(namesTemplates && { templateColumns: [reference, probe] }),
      words: { positions, unmapped },
    };
  }

  if (!table.keyed && !options.mapping) {
    // A few known words can be a title. On the row that would be a matrix's first, they are a header that lacks columns.
    const matrix = matrixLayout(head);
    if (matrix && matrix.line !== header?.line) {
      if (matrix.names.length <= LIMITS.columns) return matrix;
      throw refuseFile(source, `it has more than ${formatCount(LIMITS.columns)} columns`, matrix.line);
    }
    const isComment = header?.names[0]?.startsWith("#");
    const bob = !header || isComment ? bobLayout(head) : undefined;
    if (bob) return bob;
  }
  const lacksOwner = (side: "probe" | "reference"): boolean =>
    header?.positions[`${side}_template`] !== undefined && missing.includes(`${side}_subject`);
  if (lacksOwner("probe") || lacksOwner("reference")) {
    const cause =
      "it names templates, and not whose they are. Give a table of subjects (--subjects), or a pattern for the names (--name-pattern) such as {subject}_{instance}_{*}";
    throw offerMapping(refuseFile(source, cause, header!.line));
  }
  if (header) throw offerMapping(refuseColumns(source, header, missing));
  const cause =
    "its layout is not known. A score file has the columns reference_subject, probe_subject and score, or is a matrix with an empty top-left cell, or has bob's 2, 4 or 5 columns";
  throw offerMapping(refuseFile(source, cause, head(",")[0]?.line));
}

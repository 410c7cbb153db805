import { cleanCell, type Head } from "../delimited";
import { findHeader, refuseColumns } from "../header";
import { LIMITS } from "../limits";
import { formatCount } from "../numbers";
import { refuseFile } from "../input-error";
import type { Source } from "../source";
import { bobLayout } from "./bob";
import { looksLikeScore, type ScoreLayout } from "./layout";
import { matrixLayout } from "./matrix";
import { missingColumns, namedColumnsLayout, SCORE_COLUMNS } from "./named-columns";

export function recogniseScoreLayout(source: Source, head: Head): ScoreLayout {
  const header = findHeader(source, head, SCORE_COLUMNS);
  const missing = header ? missingColumns(header) : [];
  if (header && missing.length === 0) {
    const layout = namedColumnsLayout(header);
    const stray = head(layout.delimiter).find(
      ({ cells, line }) =>
        line < layout.line &&
        cells.length === layout.names.length &&
        looksLikeScore(cleanCell(cells[layout.valueColumn])),
    );
    if (stray) throw refuseFile(source, "this looks like a comparison, and it is above the header", stray.line);
    return layout;
  }

  // A few known words can be a title. On the row that would be a matrix's first, they are a header that lacks columns.
  const matrix = matrixLayout(head);
  if (matrix && matrix.line !== header?.line) {
    if (matrix.names.length <= LIMITS.columns) return matrix;
    throw refuseFile(source, `it has more than ${formatCount(LIMITS.columns)} columns`, matrix.line);
  }
  const isComment = header?.names[0]?.startsWith("#");
  const bob = !header || isComment ? bobLayout(head) : undefined;
  if (bob) return bob;
  if (header) throw refuseColumns(source, header, missing);
  throw refuseFile(
    source,
    "its layout is not known. A score file has the columns reference_subject, probe_subject and score, or is a matrix with an empty top-left cell, or has bob's 2, 4 or 5 columns",
    head(",")[0]?.line,
  );
}

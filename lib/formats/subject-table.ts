import { codeAt, textAt } from "./cells";
import { forEachDataRow } from "./data-rows";
import type { FileOptions } from "./file-options";
import { findHeader } from "./header";
import { refuseFile } from "./input-error";
import { LIMITS } from "./limits";
import type { SubjectTable } from "./mapping";
import { formatCount } from "./numbers";
import { CellFault } from "./problems";
import type { Source } from "./source";
import { openTable } from "./table";
import { SUBJECT_SYNONYMS } from "./target-columns";

const COLUMNS = {
  template: ["template name", "template id", "name", "file", "file name", "image", "sample", "sample id"],
  subject: SUBJECT_SYNONYMS,
  instance: ["finger", "eye", "position"],
};

/** Reads whose each template is, as `FileOptions.subjects` takes it. */
export async function readSubjectTable(source: Source, { encoding }: FileOptions = {}): Promise<SubjectTable> {
  const table = await openTable(source, { encoding });
  const header = findHeader(table, COLUMNS);
  if (header?.fault) throw refuseFile(source, header.fault, header.line);
  const at = header?.positions ?? {};
  if (!header || at.template === undefined || at.subject === undefined)
    throw refuseFile(
      source,
      "a table of subjects has a header with the columns template, subject and, if need be, instance",
    );

  const subjects: SubjectTable = [];
  await forEachDataRow(source, { ...header, table }, ({ cells }) => {
    const template = textAt(cells, at.template);
    if (template === "") throw new CellFault("the template's name is missing", at.template);
    const instance = textAt(cells, at.instance);
    if (
      subjects.push({ template, subject: codeAt(cells, at.subject), ...(instance && { instance }) }) > LIMITS.templates
    )
      throw refuseFile(source, `it has more than ${formatCount(LIMITS.templates)} rows`);
  });
  return subjects;
}

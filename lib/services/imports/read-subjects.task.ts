import type { SubjectTable } from "@/lib/formats/mapping";
import type { Source } from "@/lib/formats/source";
import { readSubjectTable } from "@/lib/formats/subject-table";

export function readSubjects(source: Source): Promise<SubjectTable> {
  return readSubjectTable(source);
}

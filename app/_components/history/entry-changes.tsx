import type { ReactNode } from "react";
import { Link } from "@/app/_components/ui/link";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { ChangeView, EntryView } from "@/lib/services/audit/describe-entry";
import type { FieldChange } from "@/lib/services/audit/field-changes";
import { Hash } from "../ui/hash";

const FIELDS_SHOWN = 4;
const MOST_FIELDS = 200;

/** Where a record's name leads. */
type HrefOf = (record: ChangeView["record"]) => string;

const shortened = (value: string): ReactNode => (/^[0-9a-f]{64}$/.test(value) ? <Hash value={value} /> : value);

function FieldLine({ field, from, to }: FieldChange): ReactNode {
  return (
    <p className="whitespace-pre-line">
      <span className="text-slate-600">{field}:</span> {from !== null && to === null && "was "}
      {from !== null && (
        <del className="rounded-sm bg-slate-100 px-1 text-slate-700 no-underline">{shortened(from)}</del>
      )}
      {from !== null && to !== null && " → "}
      {to !== null && (
        <ins className={`no-underline ${from === null ? "" : "rounded-sm bg-accent-soft px-1 font-medium"}`}>
          {shortened(to)}
        </ins>
      )}
    </p>
  );
}

function More({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className="link w-fit">{summary}</summary>
      {children}
    </details>
  );
}

function Change({ record, fields, hrefOf }: ChangeView & { hrefOf?: HrefOf }): ReactNode {
  const lines = fields.slice(0, MOST_FIELDS).map((field, at) => <FieldLine key={at} {...field} />);
  const shown = lines.length > FIELDS_SHOWN + 1 ? FIELDS_SHOWN : lines.length;
  return (
    <div className="mb-1.5 last:mb-0">
      {hrefOf && (
        <Link href={hrefOf(record)} className="link" title="Show this record’s history">
          {record.kind}
          {record.name && `: ${record.name}`}
        </Link>
      )}
      {lines.slice(0, shown)}
      {fields.length > shown && (
        <More summary={plural(fields.length - shown, "more field")}>
          {lines.slice(shown)}
          {fields.length > MOST_FIELDS && <p className="text-slate-600">The export has the rest.</p>}
        </More>
      )}
    </div>
  );
}

/** What an entry changed, field by field. Without `hrefOf` the records go unnamed, as in a record's own history. */
export function EntryChanges({
  changes,
  records,
  hrefOf,
}: Pick<EntryView, "changes" | "records"> & { hrefOf?: HrefOf }): ReactNode {
  const all = changes.map((change, at) => <Change key={at} {...change} hrefOf={hrefOf} />);
  // A bulk action's heading has no fields, so its first record shows what was done.
  const shown = all.length === 2 || changes[0]?.fields.length === 0 ? 2 : 1;
  return (
    <div className="text-[13px]/5 wrap-anywhere">
      {all.slice(0, shown)}
      {all.length > shown && (
        <More summary={plural(records - shown, "more record")}>
          {all.slice(shown)}
          {records > changes.length && (
            <p className="text-slate-600">
              The other {formatCount(records - changes.length)} are in the export, and in their own histories.
            </p>
          )}
        </More>
      )}
    </div>
  );
}

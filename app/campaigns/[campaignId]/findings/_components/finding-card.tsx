import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { Link } from "@/app/_components/ui/link";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { Finding } from "@/lib/protocol/evaluation";
import type { JustificationView } from "@/lib/services/findings/list-annotations";
import { LevelBadge } from "../../_components/level-badge";
import { causesOf } from "./causes";
import { FindingRows } from "./finding-rows";
import { JustificationNote, JustifyDialog } from "./justification";
import { REMEDIES } from "./remedies";
import { shownRowsOf } from "./shown-rows";

const CODES_SHOWN = 12;

interface FindingCardProps {
  campaignId: string;
  finding: Finding;
  /** As the report has it. */
  number: string;
  timeZone: string;
  hasLog: boolean;
  justification?: JustificationView;
  mayJustify: boolean;
}

export function FindingCard({
  campaignId,
  finding,
  number,
  timeZone,
  hasLog,
  justification,
  mayJustify,
}: FindingCardProps): ReactNode {
  const { code, level, clause, title, message, subjects, rows, moreRows } = finding;
  const unjustified = level === "deviation" && !justification?.text;
  const remedy = unjustified
    ? "Put it right or justify it. Until then the report cannot be submitted."
    : REMEDIES[code];
  return (
    <section
      id={code}
      aria-labelledby={`${code}-title`}
      className="scroll-mt-20 overflow-hidden rounded-xl border bg-white shadow-xs"
    >
      <div className="grid grid-cols-[6.5rem_minmax(0,1fr)_auto] items-start justify-items-start px-5 py-4">
        <LevelBadge level={level} />
        <div className="flex w-full flex-col gap-1.5 pr-4 wrap-anywhere">
          <h2 className="text-[15px]/5.5 font-semibold">
            <span className="mr-1 text-slate-500">{number}</span> <span id={`${code}-title`}>{title}</span>
            {clause && <span className="ml-2 text-xs font-normal text-slate-500">Clause {clause}</span>}
          </h2>
          <p className="text-slate-700">{message}</p>
          {subjects.length > 0 && <People subjects={subjects} />}
          {remedy && (
            <p className="text-slate-700">
              <span className="font-medium text-slate-900">What to do:</span> {remedy}
            </p>
          )}
          <p className="flex flex-wrap gap-x-5 text-[13px]">
            {causesOf(campaignId, finding, hasLog).map(({ label, href }) => (
              <Link key={label} href={href} className="link inline-flex items-center gap-1 py-0.5">
                {label} <ArrowRight className="size-3.5" />
              </Link>
            ))}
          </p>
          {justification?.text && <JustificationNote justification={justification} timeZone={timeZone} />}
        </div>
        <div className="flex items-center gap-1">
          {justification && (
            <RecordHistory
              compact
              campaignId={campaignId}
              type="justification"
              id={finding.code}
              name="the justification"
            />
          )}
          {mayJustify && <JustifyDialog {...{ campaignId, finding, justification }} />}
        </div>
      </div>
      {rows.length > 0 && (
        <details className="border-t">
          <summary className="link px-5 py-2.5 text-[13px] -outline-offset-2">
            {moreRows > 0
              ? `The first ${rows.length} of ${formatCount(rows.length + moreRows)} rows`
              : plural(rows.length, "row")}
          </summary>
          <FindingRows code={code} title={title} rows={shownRowsOf(campaignId, finding, timeZone, hasLog)} />
        </details>
      )}
    </section>
  );
}

function People({ subjects }: { subjects: string[] }): ReactNode {
  const codes = <p className="font-mono text-xs/5 text-slate-700">{subjects.join(", ")}</p>;
  if (subjects.length <= CODES_SHOWN) return codes;
  return (
    <details className="text-[13px]">
      <summary className="link py-0.5">{plural(subjects.length, "person", "people")}</summary>
      {codes}
    </details>
  );
}

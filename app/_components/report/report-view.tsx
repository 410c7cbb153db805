import type { ReactNode } from "react";
import { anchorOf, contentsOf } from "@/lib/report/contents";
import type { NumberedSection, Report } from "@/lib/report/model";
import { withVisibleText } from "@/lib/formats/visible-text";
import { ReportBlock } from "./report-block";
import { ReportCover } from "./report-cover";

function Contents({ report }: { report: Report }): ReactNode {
  return (
    <nav aria-label="Contents of the report" className="mt-10">
      <h3 className="text-lg font-semibold">Contents</h3>
      <ol className="mt-3 gap-10 @2xl:columns-2">
        {contentsOf(report).map(({ number, title, level }) => (
          <li key={number} className="break-inside-avoid">
            <a
              href={`#${anchorOf(number)}`}
              className={`flex gap-2 py-0.5 hover:underline ${level === 1 ? "mt-1 font-medium" : "text-slate-600"}`}
            >
              <span className="w-16 shrink-0 text-accent tabular-nums">{number}</span> {title}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Section({ section: { number, title, blocks } }: { section: NumberedSection }): ReactNode {
  return (
    <section className="mt-12 space-y-4">
      <h3 id={anchorOf(number)} className="scroll-mt-20 border-b pb-2 text-lg font-semibold">
        <span className="mr-2 text-accent">{number}</span> {title}
      </h3>
      {blocks.map((block, at) => (
        <ReportBlock key={at} block={block} />
      ))}
    </section>
  );
}

/** Follows the reader down the sheet. It is drawn by the style, since the cover says the same in words. */
function Watermark({ text }: { text: string }): ReactNode {
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 overflow-clip">
      <div
        data-watermark={text}
        className="sticky top-[40vh] mt-64 -rotate-30 text-center text-[20cqw]/none font-semibold whitespace-nowrap text-slate-900/5 uppercase before:content-[attr(data-watermark)]"
      />
    </div>
  );
}

/** The report as a sheet of paper, beneath the page's own `h1`. */
export function ReportView({ report: given }: { report: Report }): ReactNode {
  const report = withVisibleText(given);
  return (
    <article
      aria-label="Report"
      className="@container relative mx-auto w-full max-w-4xl rounded-sm border bg-white shadow-sm"
    >
      <div className="px-6 py-8 text-sm/6 wrap-break-word whitespace-pre-line @3xl:px-16 @3xl:py-14">
        <ReportCover report={report} />
        <Contents report={report} />
        {report.sections.map((section) => (
          <Section key={section.number} section={section} />
        ))}
        <p className="mt-12 flex items-center gap-4 text-xs text-slate-600 before:flex-1 before:border-t after:flex-1 after:border-t">
          {report.end}
        </p>
      </div>
      {report.watermark && <Watermark text={report.watermark} />}
    </article>
  );
}

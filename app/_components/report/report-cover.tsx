import type { ReactNode } from "react";
import type { Report } from "@/lib/report/model";
import { DefinitionList } from "../ui/definition-list";

export function ReportCover({ report }: { report: Report }): ReactNode {
  const { lab, status, title, subtitle, facts, notice } = report;
  return (
    <header>
      {(lab.name || lab.address || lab.accreditation || lab.logo) && (
        <div className="mb-12 flex items-start justify-between gap-8">
          <div className="min-w-0 text-xs/5 text-slate-600">
            <p className="text-base font-semibold text-slate-900">{lab.name}</p>
            <p>{lab.address}</p>
            <p>{lab.accreditation}</p>
          </div>
          {lab.logo && (
            <img
              src={`data:image/png;base64,${lab.logo.png}`}
              alt="The laboratory's logo"
              className="max-h-16 max-w-48 object-contain"
            />
          )}
        </div>
      )}
      <p className="font-semibold text-accent">{status}</p>
      <h2 className="mt-2 text-3xl font-semibold tracking-tight">{title}</h2>
      <p className="mt-2 mb-6 border-b-2 border-accent pb-6 text-base text-slate-600">{subtitle}</p>
      <DefinitionList items={facts.map(({ label, value }) => [label, value])} />
      <p className="mt-6 bg-slate-100 px-4 py-3">{notice}</p>
    </header>
  );
}

import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import type { Tone } from "@/app/_components/ui/tones";
import { plural } from "@/lib/formats/numbers";
import type { Finding, FindingLevel } from "@/lib/protocol/evaluation";
import { LEVEL_LABELS } from "@/lib/report/labels";

const LEVEL_TONES: Record<FindingLevel, Tone> = { violation: "bad", deviation: "warning", note: "info" };

export function FindingsCard({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <Card title="Findings" className="col-span-full">
      {findings.length === 0 && <p className="text-slate-600">The checks found nothing to report.</p>}
      <ul className="divide-y divide-slate-100">
        {findings.map(({ code, level, clause, title, message, subjects }) => (
          <li
            key={code + message}
            className="grid grid-cols-[6.5rem_minmax(0,1fr)] items-start justify-items-start py-3 first:pt-0 last:pb-0"
          >
            <Badge tone={LEVEL_TONES[level]}>{LEVEL_LABELS[level]}</Badge>
            <div className="wrap-anywhere">
              <h3 className="font-medium">
                {title} {clause && <span className="ml-1 text-xs font-normal text-slate-500">Clause {clause}</span>}
              </h3>
              <p className="mt-0.5 text-slate-600">{message}</p>
              {subjects.length > 0 && (
                <details className="mt-1 text-[13px]">
                  <summary className="link">{plural(subjects.length, "person", "people")}</summary>
                  <p className="mt-1 font-mono text-xs/5 text-slate-700">{subjects.join(", ")}</p>
                </details>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import type { Tone } from "@/app/_components/ui/tones";

interface Outcome {
  title: string;
  text: string;
  label: string;
  tone: Tone;
}

export function OutcomeList({ outcomes }: { outcomes: Outcome[] }): ReactNode {
  return (
    <ul className="divide-y divide-slate-100">
      {outcomes.map(({ title, text, label, tone }) => (
        <li key={title} className="flex items-start justify-between gap-4 py-2.5 first:pt-0 last:pb-0">
          <div className="min-w-0">
            <p className="font-medium">{title}</p>
            <p className="text-[13px]/5 text-slate-600">{text}</p>
          </div>
          <Badge tone={tone}>{label}</Badge>
        </li>
      ))}
    </ul>
  );
}

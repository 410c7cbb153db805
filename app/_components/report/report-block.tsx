import type { ReactNode } from "react";
import { anchorOf, type BlockOf } from "@/lib/report/contents";
import type { NumberedBlock } from "@/lib/report/model";
import { Badge } from "../ui/badge";
import { DefinitionList } from "../ui/definition-list";
import { Figure } from "../ui/figure";
import { VERDICT_TONES } from "../ui/verdict-badge";
import { Caption, ReportTable } from "./report-table";
import { WithHashes } from "./with-hashes";

function Verdict({ title, verdict, label, facts, reasons }: BlockOf<"verdict">): ReactNode {
  return (
    <div className="space-y-3 rounded-md border border-slate-300 p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-base font-semibold">{title}</p>
        <Badge tone={verdict ? VERDICT_TONES[verdict] : "neutral"} large>
          {label}
        </Badge>
      </div>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 @2xl:grid-cols-[4fr_3fr_2fr_3fr]">
        {facts.map(({ label, value }) => (
          <div key={label}>
            <dt className="text-xs/5 text-slate-600">{label}</dt>
            <dd className="font-semibold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="space-y-1.5 border-t pt-3 empty:hidden">
        {reasons.map((reason, at) => (
          <p key={at}>{reason}</p>
        ))}
      </div>
    </div>
  );
}

export function ReportBlock({ block }: { block: NumberedBlock }): ReactNode {
  switch (block.kind) {
    case "heading":
      return (
        <h4 id={anchorOf(block.number)} className="scroll-mt-20 pt-3 text-base font-semibold">
          <span className="mr-1.5 text-accent">{block.number}</span> {block.text}
        </h4>
      );
    case "paragraph":
      return <p>{block.text}</p>;
    case "statement":
      return <p className="border-l-3 border-accent bg-slate-100 px-4 py-2.5">{block.text}</p>;
    case "narrative":
      return (
        <div className="space-y-2 border-l-2 border-slate-300 pl-4">
          <p className="text-xs/5 text-slate-600">{block.label}</p>
          {block.paragraphs.map((text, at) => (
            <p key={at}>{text}</p>
          ))}
        </div>
      );
    case "list":
      return (
        <ul className="list-disc space-y-1 pl-5">
          {block.items.map((item, at) => (
            <li key={at}>{item}</li>
          ))}
        </ul>
      );
    case "facts":
      return (
        <DefinitionList
          items={block.facts.map(({ label, value }) => [label, <WithHashes key={label} text={value} />])}
        />
      );
    case "table":
      return <ReportTable {...block} />;
    case "figure":
      return <Figure svg={block.svg} caption={<Caption {...block} />} />;
    case "verdict":
      return <Verdict {...block} />;
  }
}

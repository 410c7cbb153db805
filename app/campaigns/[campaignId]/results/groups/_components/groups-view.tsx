import clsx from "clsx";
import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { FACTORS, type GroupRateName } from "@/lib/protocol/breakdown/types";
import {
  chanceWarning,
  describeEvidence,
  FACTOR_LABELS,
  groupMethod,
  headlineOf,
  limitReasons,
  summariseWorst,
} from "@/lib/protocol/breakdown/wording";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { paragraph } from "@/lib/report/blocks";
import { VERDICT_LABELS } from "@/lib/report/labels";
import { rateWithCounts } from "@/lib/report/phrases";
import { limitTable } from "@/lib/report/sections/groups";
import { SectionCard } from "../../../_components/section-card";
import { BreakdownCard } from "./breakdown-card";
import { MostErrors, SlipsCard } from "./people-cards";

interface GroupsViewProps {
  campaignId: string;
  evaluation: Evaluation;
  measured: GroupRateName[];
  name: GroupRateName;
}

export function GroupsView({ campaignId, evaluation, measured, name }: GroupsViewProps): ReactNode {
  const { breakdowns, method } = evaluation;
  const { factors, worst, limit, whole } = breakdowns;
  const lead = worst.find(({ standsOut }) => standsOut);
  const others = worst.filter((each) => each !== lead);
  const absent = FACTORS.filter((factor) => !factors.some(({ by }) => by === factor));
  return (
    <>
      <Card>
        <h2 className="text-xl/7 font-semibold wrap-anywhere">{headlineOf(breakdowns)}</h2>
        {lead && <p className="mt-1 tabular-nums">{describeEvidence(lead)}</p>}
        <p className="mt-1 text-slate-600">
          {factors.length > 0
            ? chanceWarning(breakdowns)
            : "Record the crew’s attributes on the Crew page, or import a log that names units and times."}
        </p>
        {others.length > 0 && (
          <ul className="mt-4 flex flex-col gap-1.5 border-t pt-4 text-[13px]/5 wrap-anywhere text-slate-600">
            {others.map((each) => (
              <li key={each.name}>
                <span className="font-medium text-slate-900">Worst for {each.name.toUpperCase()}.</span>{" "}
                {summariseWorst(each)}
              </li>
            ))}
          </ul>
        )}
      </Card>
      {limit && (
        <SectionCard
          section={{
            title: `FRR in every group: ${VERDICT_LABELS[limit.verdict].toLowerCase()}`,
            blocks: [paragraph(limitReasons(limit).join(" ")), limitTable(limit)],
          }}
        />
      )}
      <SlipsCard campaignId={campaignId} slips={breakdowns.slips} />
      {factors.length > 0 && (
        <nav aria-label="Rate shown" className="flex flex-wrap items-center gap-2">
          {measured.map((each) => (
            <Link
              key={each}
              href={`?rate=${each}`}
              scroll={false}
              aria-current={each === name ? "true" : undefined}
              className={clsx(
                "rounded-lg border px-3 py-1.5",
                each === name ? "border-accent bg-accent font-semibold text-white" : "bg-white hover:bg-slate-50",
              )}
            >
              {each.toUpperCase()}
            </Link>
          ))}
          <p className="ml-2 text-slate-600 tabular-nums">
            The whole crew: {rateWithCounts(whole[name])}.{name === "far" && " FAR goes by the group of the probe."}
          </p>
        </nav>
      )}
      {factors
        .filter(({ groups }) => groups[0]!.rates[name])
        .toSorted((a, b) => Number(b.by === lead?.by) - Number(a.by === lead?.by))
        .map((breakdown) => (
          <BreakdownCard key={breakdown.by} {...{ breakdown, name }} whole={whole[name].rate} />
        ))}
      <MostErrors campaignId={campaignId} culprits={breakdowns.mostErrors} />
      <Card title="How to read this">
        <ul className="flex list-disc flex-col gap-1 pl-5 text-slate-600">
          {groupMethod(method.confidence).map((line) => (
            <li key={line}>{line}</li>
          ))}
          {absent.length > 0 && (
            <li>
              Not recorded, or with only one group: {absent.map((by) => FACTOR_LABELS[by].toLowerCase()).join(", ")}.
            </li>
          )}
        </ul>
      </Card>
    </>
  );
}

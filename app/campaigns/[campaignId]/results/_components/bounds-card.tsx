import clsx from "clsx";
import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { formatAgainst, formatClaim, plural } from "@/lib/formats/numbers";
import { ruleOfThreeText } from "@/lib/report/phrases";
import { BOUND_LABELS, BOUND_NAMES, type BoundName } from "@/lib/stats/types";
import type { RateProps } from "../../_components/verdict-card";

const SOURCES: Record<RateProps["name"], string> = {
  FAR: "They come with the offline scores of each probe against other people’s references.",
  FRR: "They come with the mated transactions of a device log, or with mated scores.",
};

export function BoundsCard({ name, rate, confidence, deciding }: RateProps & { deciding: BoundName[] }): ReactNode {
  const { bounds, claim, people, independentTrials } = rate;
  if (rate.trials === 0)
    return (
      <Card title={`Upper bounds on ${name}`}>
        <p className="text-slate-600">There are no trials to bound. {SOURCES[name]}</p>
      </Card>
    );
  const longest = Math.max(claim ?? 0, ...Object.values(bounds).map((bound) => bound ?? 0));
  const along = (value: number): string => `${(100 * value) / longest}%`;
  const crew =
    people === null || independentTrials === null
      ? ""
      : `, from ${plural(people, "person", "people")} and ${plural(independentTrials, "independent trial")}`;
  return (
    <Card flush title={`Upper bounds on ${name}`} description={`One-sided at ${formatClaim(confidence)}${crew}`}>
      <Table label={`Upper bounds on ${name}`}>
        <thead>
          <tr>
            <Th>Method</Th>
            <Th numeric>Bound</Th>
            <Th className="w-2/5">{claim === null ? "To scale" : `Against the claim line, ${formatClaim(claim)}`}</Th>
          </tr>
        </thead>
        <tbody>
          {BOUND_NAMES.map((method) => {
            const bound = bounds[method];
            const decides = method === rate.decidingBound;
            return (
              <tr key={method} className={clsx(decides && "bg-accent-soft/60 font-semibold")}>
                <Td className="whitespace-nowrap">
                  <span className="mr-2">{BOUND_LABELS[method]}</span>
                  {decides && <span className="text-xs text-accent">Decides</span>}
                  {!deciding.includes(method) && <span className="text-xs text-slate-500">for comparison</span>}
                </Td>
                <Td numeric>{formatAgainst(bound, claim)}</Td>
                <Td className="relative">
                  {bound !== null && (
                    <div
                      className={clsx("h-2 rounded-r-sm", decides ? "bg-accent" : "bg-slate-300")}
                      style={{ width: along(bound) }}
                    />
                  )}
                  {claim !== null && (
                    <div className="absolute inset-y-0 right-5 left-3">
                      <div className="h-full border-r border-slate-800" style={{ width: along(claim) }} />
                    </div>
                  )}
                </Td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 border-t px-5 py-4 text-[13px]/5">
        <dt className="font-medium">Rule of 3</dt>
        <dd className="text-slate-600">{ruleOfThreeText(rate)}</dd>
        <dt className="font-medium">Rule of 30</dt>
        <dd className="text-slate-600">{rate.ruleOfThirty.text}</dd>
      </dl>
    </Card>
  );
}

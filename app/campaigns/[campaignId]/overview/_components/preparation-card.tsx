import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import type { Preparation } from "./preparation";

export function hrefOf(campaignId: string, page: string): string {
  return page.startsWith("/") ? page : `/campaigns/${campaignId}/${page}`;
}

export function PreparationCard({ campaignId, steps }: { campaignId: string; steps: Preparation[] }): ReactNode {
  return (
    <Card
      title="Before collection"
      description={`${steps.filter(({ done }) => done).length} of ${steps.length} done. They can be done in any order.`}
      className="col-span-full"
    >
      <ol className="flex flex-col gap-2.5">
        {steps.map(({ title, why, page, done }) => (
          <li key={title} className="flex gap-2.5">
            {done ? (
              <CircleCheck role="img" aria-label="Done" className="mt-px size-4.5 shrink-0 text-green-700" />
            ) : (
              <Circle role="img" aria-label="To do" className="mt-px size-4.5 shrink-0 text-slate-500" />
            )}
            <div className="min-w-0">
              <Link href={hrefOf(campaignId, page)} className="link">
                {title}
              </Link>
              {!done && <p className="text-[13px]/5 text-slate-600">{why}</p>}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}

import { uniqBy } from "es-toolkit";
import { CalendarArrowDown } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { getCalendar } from "@/lib/services/calendar/get-calendar";
import { icsHref } from "./links";

export async function CalendarFiles({ campaignId }: { campaignId: string }): Promise<ReactNode> {
  const { stations } = await read(getCalendar, { campaignId });
  const staffed = uniqBy(
    stations.flatMap(({ evaluatorId: id, evaluator: name }) => (id ? { id, name } : [])),
    ({ id }) => id,
  );
  if (staffed.length === 0) return null;
  return (
    <Card title="Calendar files" description="Every session at an evaluator’s stations, as an ICS file with codes only">
      <div className="flex flex-wrap gap-2">
        {staffed.map(({ id, name }) => (
          <ButtonLink key={id} href={icsHref(campaignId, { evaluator: id })} download icon={CalendarArrowDown}>
            {name}
          </ButtonLink>
        ))}
      </div>
    </Card>
  );
}

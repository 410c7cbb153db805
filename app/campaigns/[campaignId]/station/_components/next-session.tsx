import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { clockOf } from "@/lib/protocol/scheduling/wording";
import { getDay } from "@/lib/services/visits/get-day";
import { isExpected } from "../../today/_components/day-standing";
import { stationHref } from "../../today/_components/links";

/** Who comes to this station next today, so that its tablet goes from one session to the next. */
export async function NextSession({
  campaignId,
  station,
}: {
  campaignId: string;
  station: string;
}): Promise<ReactNode> {
  const day = await read(getDay, { campaignId });
  const next = day.visits.find((visit) => visit.station === station && isExpected(visit, day.now));
  if (!next) return null;
  return (
    <ButtonLink href={stationHref(campaignId, next.id)} variant="primary" icon={ArrowRight}>
      Next: {next.subject} at {clockOf(next.startsAt.getTime(), day.timeZone)}
    </ButtonLink>
  );
}

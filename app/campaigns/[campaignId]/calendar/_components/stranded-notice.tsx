import { countBy } from "es-toolkit";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { formatCount, plural } from "@/lib/formats/numbers";
import { can } from "@/lib/platform/permissions";
import { type BookingState, getBookingState } from "@/lib/services/calendar/get-booking-state";
import { scheduleHref } from "./address";

function cause({ why, serial }: BookingState["stranded"][number]): string {
  return {
    "unit-retired": `on ${serial}, which is retired`,
    "station-removed": "at a station that was removed",
    closed: "while the lab is closed",
    unavailable: "while the person is not available",
  }[why];
}

/** Offers to rebook what a retired unit or a change of hours has left behind. A page that has read `state` passes it. */
export async function StrandedNotice({
  campaignId,
  state,
}: {
  campaignId: string;
  state?: BookingState;
}): Promise<ReactNode> {
  const { stranded } = state ?? (await read(getBookingState, { campaignId }));
  if (stranded.length === 0) return null;
  const causes = Object.entries(countBy(stranded, cause)).map(([words, count]) => `${formatCount(count)} ${words}`);
  return (
    <Alert
      tone="warning"
      title={`${plural(stranded.length, "session")} can no longer take place as booked`}
      action={
        can(await viewer(), "campaign.book") && (
          <ButtonLink href={scheduleHref(campaignId, { stranded: true })}>Rebook</ButtonLink>
        )
      }
    >
      {causes.join("; ")}.
    </Alert>
  );
}

import { CalendarArrowDown } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import type { CampaignPageProps } from "@/app/campaigns/[campaignId]/campaign-pages";
import { icsHref } from "@/app/campaigns/[campaignId]/today/_components/links";
import { hoursOf } from "@/app/campaigns/[campaignId]/today/_components/wording";
import { dayOf } from "@/lib/protocol/scheduling/wording";
import { listAppointments } from "@/lib/services/visits/list-appointments";
import { Sheet } from "../../_components/sheet";

export default async function SlipPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<{ subject?: string }> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const { subject = "" } = await searchParams;
  const { timeZone, appointments } = await read(listAppointments, { campaignId, subject });
  return (
    <Sheet
      title="Your appointments"
      back={{ href: `/campaigns/${campaignId}/visits`, label: "Back to visits" }}
      actions={
        <ButtonLink href={icsHref(campaignId, { subject })} download icon={CalendarArrowDown}>
          Calendar file
        </ButtonLink>
      }
    >
      <p className="mt-2 text-base wrap-anywhere">
        Your code is <strong>{subject}</strong>. Please give it when you arrive.
      </p>
      {appointments.length > 0 ? (
        <table className="text-base">
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Time</th>
              <th scope="col">Place</th>
            </tr>
          </thead>
          <tbody>
            {appointments.map((appointment) => (
              <tr key={appointment.startsAt.getTime()}>
                <td className="font-medium whitespace-nowrap">{dayOf(appointment.startsAt.getTime(), timeZone)}</td>
                <td className="whitespace-nowrap">{hoursOf(appointment, timeZone)}</td>
                <td className="wrap-anywhere">{appointment.station}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="mt-6 text-base font-medium">You have no appointment to come.</p>
      )}
      <p className="mt-6">
        Times are in {timeZone}. If you cannot come, please tell the lab as early as you can, because your later visits
        may have to move too.
      </p>
    </Sheet>
  );
}

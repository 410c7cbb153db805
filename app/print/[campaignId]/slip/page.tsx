import { CalendarArrowDown } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import type { CampaignPageProps } from "@/app/campaigns/[campaignId]/campaign-pages";
import { icsHref } from "@/app/campaigns/[campaignId]/today/_components/links";
import { groupInto } from "@/lib/formats/group-into";
import { listAppointments } from "@/lib/services/visits/list-appointments";
import { Sheet } from "../../_components/sheet";
import { Slip } from "../../_components/slip";

const TITLE = "Your appointments";

export default async function SlipPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<{ subject?: string }> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const { subject } = await searchParams;
  const { timeZone, appointments } = await read(listAppointments, { campaignId, subject });
  const back = { href: `/campaigns/${campaignId}/visits`, label: "Back to visits" };
  if (subject) {
    const file = (
      <ButtonLink href={icsHref(campaignId, { subject })} download icon={CalendarArrowDown}>
        Calendar file
      </ButtonLink>
    );
    return (
      <Sheet title={TITLE} back={back} actions={file}>
        <Slip {...{ subject, appointments, timeZone }} />
      </Sheet>
    );
  }
  // A page each, in the order in which people first come.
  return (
    <Sheet title={TITLE} back={back}>
      {appointments.length === 0 && <p className="mt-6 text-base">Nobody has an appointment to come.</p>}
      {[...groupInto(appointments, (each) => each.subject)].map(([code, own], at) => (
        <div
          key={code}
          className={at > 0 ? "break-before-page not-print:mt-10 not-print:border-t not-print:pt-10" : undefined}
        >
          {at > 0 && <h2 className="text-2xl font-semibold tracking-tight">{TITLE}</h2>}
          <Slip subject={code} appointments={own} timeZone={timeZone} />
        </div>
      ))}
    </Sheet>
  );
}

import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { FieldRow, FormSection } from "@/app/_components/form/form-layout";
import { NumberField } from "@/app/_components/form/number-fields";
import { ServiceForm } from "@/app/_components/form/service-form";
import { read, viewer } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCalendar } from "@/lib/services/calendar/get-calendar";
import { listAvailabilities } from "@/lib/services/calendar/list-availabilities";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import type { CampaignPageProps } from "../../campaign-pages";
import { calendarHref } from "../_components/address";
import { StrandedNotice } from "../_components/stranded-notice";
import { AVAILABILITY } from "./_components/availability-columns";
import { AvailabilityTable } from "./_components/availability-table";
import { DaysOffField, WeeklyHoursField } from "./_components/hours-fields";
import { StationsCard } from "./_components/stations-card";

export default async function CalendarSettingsPage({
  params,
  searchParams,
}: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const mayManage = can(await viewer("campaign.book"), "campaign.manage-calendar");
  const { timeZone } = (await read(getCampaign, { campaignId })).plan;
  const { calendar, version, stations } = await read(getCalendar, { campaignId });
  const rows = await read(listAvailabilities, { campaignId });

  return (
    <PageFrame
      narrow
      title="Calendar settings"
      description={`Times are in ${timeZone}.${mayManage ? "" : " A lab manager sets the stations and the opening hours."}`}
      actions={
        <ButtonLink href={calendarHref(campaignId)} icon={ArrowLeft}>
          Back to the calendar
        </ButtonLink>
      }
    >
      <StrandedNotice campaignId={campaignId} />
      {mayManage && (
        <>
          <StationsCard campaignId={campaignId} stations={stations} />
          <Card>
            <ServiceForm
              long
              service="updateCalendar"
              defaultValues={{ campaignId, version, calendar }}
              submitLabel="Save hours"
              savedMessage="Saved"
            >
              <FormSection title="Opening times" description="For a break, give the day two rows.">
                <WeeklyHoursField name="calendar.hours" label="Opening hours" />
                <DaysOffField name="calendar.daysOff" label="Closed days" item="closure" />
              </FormSection>
              <FormSection
                title="Length of a visit"
                description="A visit that enrols and verifies takes both. Booked sessions keep their length."
              >
                <FieldRow>
                  <NumberField name="calendar.enrolmentMinutes" label="Enrolment, in minutes" />
                  <NumberField name="calendar.verificationMinutes" label="Verification, in minutes" />
                </FieldRow>
              </FormSection>
            </ServiceForm>
          </Card>
        </>
      )}
      <div id="availability" className="scroll-mt-20">
        <Card flush title="Availability" description="When each person can come.">
          <AvailabilityTable campaignId={campaignId} rows={serveRows(AVAILABILITY, rows, await searchParams)} />
        </Card>
      </div>
    </PageFrame>
  );
}
